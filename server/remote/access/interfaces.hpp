#pragma once

#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace vitrine {

/// One of this machine's addresses, with what is known of its interface.
struct NetworkAddress {
    std::string text;
    /// As opposed to a container's bridge.
    bool hardware = false;
    /// A VPN may hold the default route, but the phones are not on it.
    bool tunnel = false;
    /// Of the default route through this interface, if there is one.
    std::optional<unsigned> metric;
};

/// Those of the interfaces that are up, but for loopback.
std::vector<NetworkAddress> network_addresses();

/// The lowest metric of each interface's default routes, from a table like /proc/net/route.
std::map<std::string, unsigned> default_routes(std::istream& table);

/// The likeliest to be on the venue's network; 127.0.0.1 if there is none.
std::string address_for_phones(std::vector<NetworkAddress> addresses, bool ipv6_too);

}  // namespace vitrine

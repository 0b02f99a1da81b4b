#include "remote/access/interfaces.hpp"

#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <fstream>
#include <memory>
#include <sstream>
#include <tuple>

#include "remote/http/socket.hpp"

namespace vitrine {

std::map<std::string, unsigned> default_routes(std::istream& table) {
    std::map<std::string, unsigned> metrics;
    for (std::string line; std::getline(table, line);) {
        std::string name, destination, mask, skipped;
        unsigned metric = 0;
        std::istringstream(line) >> name >> destination >> skipped >> skipped >> skipped >>
            skipped >> metric >> mask;
        if (destination != "00000000" || mask != "00000000") continue;
        unsigned& lowest = metrics.try_emplace(name, metric).first->second;
        lowest = std::min(lowest, metric);
    }
    return metrics;
}

std::vector<NetworkAddress> network_addresses() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    std::ifstream table("/proc/net/route");
    const auto metrics = default_routes(table);

    std::vector<NetworkAddress> addresses;
    for (const ifaddrs* each = first; each; each = each->ifa_next) {
        const int family = each->ifa_addr ? each->ifa_addr->sa_family : AF_UNSPEC;
        if (family != AF_INET && family != AF_INET6) continue;
        if (!(each->ifa_flags & IFF_RUNNING) || (each->ifa_flags & IFF_LOOPBACK)) continue;
        const std::string name = each->ifa_name;
        const auto route = metrics.find(name);
        addresses.push_back({
            .text = http::address_text(*each->ifa_addr),
            .hardware = access(("/sys/class/net/" + name + "/device").c_str(), F_OK) == 0,
            .tunnel = (each->ifa_flags & IFF_POINTOPOINT) != 0,
            .metric = route == metrics.end() ? std::nullopt : std::optional(route->second),
        });
    }
    return addresses;
}

std::string address_for_phones(std::vector<NetworkAddress> addresses, bool ipv6_too) {
    const auto is_ipv6 = [](const NetworkAddress& a) { return a.text.find(':') != a.text.npos; };
    // Browsers cannot name the interface that a link-local IPv6 address needs.
    std::erase_if(addresses, [&](const NetworkAddress& a) {
        return is_ipv6(a) && (!ipv6_too || a.text.starts_with("fe80:"));
    });
    const auto drawbacks = [&](const NetworkAddress& a) {
        return std::tuple(a.tunnel, a.text.starts_with("169.254."), !a.metric, !a.hardware,
                          is_ipv6(a), a.metric);
    };
    return addresses.empty() ? "127.0.0.1" : std::ranges::min(addresses, {}, drawbacks).text;
}

}  // namespace vitrine

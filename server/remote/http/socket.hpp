#pragma once

#include <sys/socket.h>

#include <string>
#include <string_view>

#include "base/descriptor.hpp"

namespace vitrine::http {

/// A non-blocking SOCK_STREAM that listens, or a SOCK_DGRAM, which no child inherits. A failure
/// is a Problem that names the option to change: `options` + "host" or "port".
Descriptor bind_socket(const std::string& host, int port, int type, std::string_view options);

int port_of(const Descriptor& socket);

template <typename Value>
void set_option(const Descriptor& socket, int level, int name, const Value& value) {
    setsockopt(socket.get(), level, name, &value, sizeof value);
}

/// Numeric. An IPv4 client of an IPv6 socket reads as IPv4.
std::string address_text(const sockaddr& address);

/// "[::1]" as "::1"; anything else as it is.
std::string_view without_brackets(std::string_view host);

/// Whether a name or address can only mean this machine. Asks no name server.
bool is_loopback(std::string_view host);

}  // namespace vitrine::http

#include "remote/http/socket.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <netdb.h>

#include <array>
#include <memory>
#include <system_error>

#include "base/json.hpp"
#include "base/problem.hpp"
#include "remote/http/headers.hpp"

namespace vitrine::http {
namespace {

std::string cure_for(int error, std::string_view options) {
    switch (error) {
        case EADDRINUSE:
            return fmt::format(
                "the port is in use; stop the program that has it, or choose another with {}port",
                options);
        case EACCES:
            return fmt::format("ports below 1024 need privileges; choose a higher one with {}port",
                               options);
        case EADDRNOTAVAIL:
            return fmt::format(
                "this machine has no such address; give {}host one of its own, or 0.0.0.0 for all",
                options);
        default:
            return fmt::format("{}; check {}host", std::generic_category().message(error), options);
    }
}

/// Zero, or the errno.
int take_address(const Descriptor& socket, const addrinfo& address) {
    if (!socket) return errno;
    const bool stream = address.ai_socktype == SOCK_STREAM;
    // On UDP this option, like SO_REUSEPORT anywhere, would let a second server share the port.
    if (stream) set_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
    if (address.ai_family == AF_INET6) set_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    if (bind(socket.get(), address.ai_addr, address.ai_addrlen) != 0) return errno;
    return stream && listen(socket.get(), SOMAXCONN) != 0 ? errno : 0;
}

}  // namespace

Descriptor bind_socket(const std::string& host, int port, int type, std::string_view options) {
    const auto failure = [&](Cause cause, std::string_view why) {
        return Problem(cause,
                       fmt::format("cannot listen on {}, port {}: {}", quote(host), port, why));
    };
    if (port < 0 || port > 0xffff) {
        throw failure(Cause::WrongValue, fmt::format("{}port must be from 0 to 65535", options));
    }

    const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = type};
    addrinfo* first = nullptr;
    const std::string name(without_brackets(host));
    if (const int error = getaddrinfo(name.c_str(), std::to_string(port).c_str(), &hints, &first)) {
        throw failure(
            Cause::WrongValue,
            fmt::format("{}; give {}host an address such as 127.0.0.1, or 0.0.0.0 for all",
                        gai_strerror(error), options));
    }
    const std::unique_ptr<addrinfo, void (*)(addrinfo*)> addresses(first, freeaddrinfo);

    // Where a name has both kinds of address, IPv4 is the one that every client tries.
    const addrinfo* chosen = first;
    while (chosen && chosen->ai_family != AF_INET)
        chosen = chosen->ai_next;
    if (!chosen) chosen = first;

    Descriptor bound(socket(chosen->ai_family, type | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    if (const int error = take_address(bound, *chosen)) {
        throw failure(Cause::Conflict, cure_for(error, options));
    }
    return bound;
}

int port_of(const Descriptor& socket) {
    sockaddr_in6 address{};  // The port lies at the same place in both families.
    socklen_t size = sizeof address;
    getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin6_port);
}

std::string address_text(const sockaddr& address) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    if (address.sa_family == AF_INET) {
        inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(&address)->sin_addr, text.data(),
                  text.size());
        return text.data();
    }
    const in6_addr& six = reinterpret_cast<const sockaddr_in6*>(&address)->sin6_addr;
    const bool mapped = IN6_IS_ADDR_V4MAPPED(&six);
    inet_ntop(mapped ? AF_INET : AF_INET6, &six.s6_addr[mapped ? 12 : 0], text.data(), text.size());
    return text.data();
}

std::string_view without_brackets(std::string_view host) {
    return host.starts_with('[') && host.ends_with(']') ? host.substr(1, host.size() - 2) : host;
}

bool is_loopback(std::string_view host) {
    const std::string name(without_brackets(host));
    if (in_addr four{}; inet_pton(AF_INET, name.c_str(), &four) == 1) {
        return ntohl(four.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    }
    if (in6_addr six{}; inet_pton(AF_INET6, name.c_str(), &six) == 1) {
        return IN6_IS_ADDR_LOOPBACK(&six);
    }
    // RFC 6761 reserves localhost and every name under it.
    return same_word(host.substr(host.rfind('.') + 1), "localhost");
}

}  // namespace vitrine::http

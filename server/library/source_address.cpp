#include "library/source_address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/problem.hpp"
#include "base/text.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_address_bytes = 2048;
constexpr std::array<std::string_view, 6> source_schemes{"v4l2", "rtsp", "srt",
                                                         "udp",  "http", "https"};

[[noreturn]] void refuse_address(std::string_view reason) {
    throw Problem(Cause::WrongValue, fmt::format("uri {}", reason));
}

/// A percent sign that begins no escape stands for itself, as people type passwords.
std::string unescape(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        unsigned char byte = 0;
        const char* digits = text.data() + at + 1;
        const bool escaped = text[at] == '%' && at + 2 < text.size() &&
                             std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        plain += escaped ? static_cast<char>(byte) : text[at];
        if (escaped) at += 2;
    }
    return plain;
}

/// Takes a parameter out of the query, and gives its value.
std::optional<std::string> take_parameter(std::string& rest, const std::string& key) {
    const std::size_t query = rest.find('?');
    const std::size_t at =
        std::min(rest.find('?' + key + '=', query), rest.find('&' + key + '=', query));
    if (at == std::string::npos) return std::nullopt;
    const std::size_t value = at + key.size() + 2,
                      end = std::min(rest.find('&', value), rest.size());
    std::string taken = unescape(rest.substr(value, end - value));
    rest.erase(end == rest.size() ? at : at + 1, end - at);
    return taken;
}

/// Nothing, or a colon and a number, after a name or an IPv6 address in brackets.
bool has_good_port(std::string_view host) {
    const std::size_t colon = host.find(':', host.starts_with('[') ? host.find(']') : 0);
    if (colon == std::string_view::npos) return true;
    std::uint16_t port = 0;
    const auto [end, error] =
        std::from_chars(host.data() + colon + 1, host.data() + host.size(), port);
    return error == std::errc() && end == host.data() + host.size();
}

}  // namespace

SourceAddress parse_source_address(const std::string& text) {
    if (text.size() > max_address_bytes) {
        refuse_address(fmt::format("may have at most {} bytes", max_address_bytes));
    }
    if (std::ranges::any_of(text, [](unsigned char c) { return c <= ' ' || c == 0x7f; })) {
        refuse_address("cannot hold a space or a control character; write a space as %20");
    }
    const std::size_t scheme_end = text.find("://");
    const std::string scheme = lower_case(text.substr(0, scheme_end));
    if (scheme_end == std::string::npos || std::ranges::count(source_schemes, scheme) == 0) {
        refuse_address(fmt::format("must begin with {}://", fmt::join(source_schemes, "://, ")));
    }
    const std::size_t start = scheme_end + 3;
    const std::size_t end = std::min(text.find_first_of("/?#", start), text.size());
    std::string host = text.substr(start, end - start), rest = text.substr(end), user;

    SourceAddress address;
    if (const std::size_t at = host.rfind('@'); at != std::string::npos) {
        const std::size_t colon = std::min(host.find(':'), at);
        if (colon < at) address.password = unescape(host.substr(colon + 1, at - colon - 1));
        // An address has room for one '@', and a user's name may be an e-mail address.
        for (const char letter : host.substr(0, colon)) {
            user += letter == '@' ? "%40" : std::string(1, letter);
        }
        if (colon > 0) user += '@';
        host.erase(0, at + 1);
    }
    if (scheme == "srt") address.password = take_parameter(rest, "passphrase");

    if (scheme == "v4l2") {
        const bool camera = rest.starts_with("/dev/video") || rest.starts_with("/dev/v4l/");
        if (!host.empty() || !camera || unescape(rest).find("..") != std::string::npos) {
            refuse_address(
                "of a camera must be such as v4l2:///dev/video0, or lie under /dev/v4l/");
        }
    } else if (host.empty() || !has_good_port(host)) {
        refuse_address(
            "needs a host, and a port of 0 to 65535 if any; give a password as `password`");
    }
    address.uri = scheme + "://" + user + host + rest;
    address.host = scheme + "://" + lower_case(host);
    return address;
}

}  // namespace vitrine

#include "broker/address.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <charconv>

#include "base/problem.hpp"

namespace vitrine {
namespace {

bool take_scheme(std::string_view& text, std::string_view scheme) {
    if (text.size() < scheme.size() ||
        ::strncasecmp(text.data(), scheme.data(), scheme.size()) != 0)
        return false;
    text.remove_prefix(scheme.size());
    return true;
}

[[noreturn]] void refuse_address(std::string_view why) {
    throw Problem(Cause::WrongValue,
                  fmt::format("--mqtt takes mqtt[s]://[USER@]HOST[:PORT], and {}", why));
}

}  // namespace

MqttAddress parse_mqtt_address(const std::string& url) {
    std::string_view rest = url;
    MqttAddress address{.tls = take_scheme(rest, "mqtts://")};
    if (!address.tls && !take_scheme(rest, "mqtt://")) refuse_address("this begins otherwise");
    if (const std::size_t at = rest.rfind('@'); at != rest.npos) {
        address.user = rest.substr(0, at);
        rest.remove_prefix(at + 1);
    }
    if (address.user.find(':') != std::string::npos) {
        refuse_address(
            "no password: put that in the config file as mqtt-password, or in "
            "VITRINE_MQTT_PASSWORD");
    }
    if (rest.ends_with('/')) rest.remove_suffix(1);

    address.port = address.tls ? 8883 : 1883;
    if (const std::size_t colon = rest.rfind(':'); colon != rest.npos && !rest.ends_with(']')) {
        const char* last = rest.data() + rest.size();
        const auto [end, error] = std::from_chars(rest.data() + colon + 1, last, address.port);
        if (error != std::errc() || end != last || address.port < 1 || address.port > 65535)
            refuse_address("the port must be from 1 to 65535");
        rest = rest.substr(0, colon);
    }
    const bool bracketed = rest.starts_with('[') && rest.ends_with(']');
    address.host = bracketed ? rest.substr(1, rest.size() - 2) : rest;
    if (address.host.empty() ||
        address.host.find_first_of(bracketed ? "/?# " : "/?# :[]") != rest.npos)
        refuse_address("the host must be a name or a number, with no path after it");
    return address;
}

std::string mqtt_url(const MqttAddress& address) {
    const bool bracketed = address.host.find(':') != std::string::npos;
    return fmt::format("{}://{}:{}", address.tls ? "mqtts" : "mqtt",
                       bracketed ? '[' + address.host + ']' : address.host, address.port);
}

}  // namespace vitrine

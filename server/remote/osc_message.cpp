#include "remote/osc_message.hpp"

#include <fmt/format.h>
#include <lo/lo.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstring>
#include <memory>
#include <optional>

#include "base/problem.hpp"

namespace vitrine {
namespace {

/// The double with the same shortest decimal, so that a sender's 0.1 is within a range up to 0.1.
double as_written(float number) {
    std::array<char, 32> text{};
    double wide = number;
    std::from_chars(text.begin(), std::to_chars(text.begin(), text.end(), number).ptr, wide);
    return wide;
}

/// liblo aligns arguments to 4 bytes only, so they are copied out and not read through lo_arg.
template <typename Value>
Value osc_argument(const void* argument) {
    Value value{};
    std::memcpy(&value, argument, sizeof value);
    return value;
}

double finite_argument(double number) {
    if (!std::isfinite(number)) throw Problem(Cause::WrongValue, "a number must be finite");
    return number;
}

/// Nothing for a type of no use.
std::optional<std::vector<DeskValue>> osc_values(char type, const void* argument) {
    using List = std::vector<DeskValue>;
    switch (type) {
        case LO_INT32: return List{static_cast<double>(osc_argument<std::int32_t>(argument))};
        case LO_INT64: return List{static_cast<double>(osc_argument<std::int64_t>(argument))};
        case LO_FLOAT: return List{finite_argument(as_written(osc_argument<float>(argument)))};
        case LO_DOUBLE: return List{finite_argument(osc_argument<double>(argument))};
        case LO_STRING:
        case LO_SYMBOL: return List{std::string(static_cast<const char*>(argument))};
        case LO_CHAR: return List{std::string(1, osc_argument<char>(argument))};
        case LO_TRUE:
        case LO_INFINITUM: return List{true};
        case LO_FALSE: return List{false};
        case LO_NIL:
        case '[':
        case ']': return List{};
        case 'r': {
            const auto [r, g, b, a] = osc_argument<std::array<std::uint8_t, 4>>(argument);
            return List{r / 255.0, g / 255.0, b / 255.0, a / 255.0};
        }
        default: return {};
    }
}

/// liblo knows neither colours nor arrays, so it is shown types of the same size.
char type_for_liblo(char type) {
    if (type == 'r') return LO_MIDI;
    return type == '[' || type == ']' ? static_cast<char>(LO_NIL) : type;
}

[[noreturn]] void refuse_packet(std::string_view detail = "") {
    throw Problem(Cause::Malformed, fmt::format("this is no well-formed OSC message{}", detail));
}

}  // namespace

OscMessage read_osc_message(std::string_view packet) {
    OscMessage message{std::string(packet.substr(0, packet.find('\0')))};
    const std::size_t tags_at = (message.address.size() / 4 + 1) * 4;
    if (!packet.starts_with('/') || tags_at > packet.size()) refuse_packet();
    // Older senders leave the type tags out.
    if (tags_at == packet.size()) return message;
    if (packet[tags_at] != ',') refuse_packet(": arguments cannot be read without type tags");

    std::string_view types = packet.substr(tags_at + 1);
    types = types.substr(0, types.find('\0'));
    std::string bytes(packet);
    for (std::size_t i = 0; i < types.size(); ++i) {
        bytes[tags_at + 1 + i] = type_for_liblo(types[i]);
    }
    const std::unique_ptr<std::remove_pointer_t<lo_message>, void (*)(lo_message)> parsed(
        lo_message_deserialise(bytes.data(), bytes.size(), nullptr), lo_message_free);
    if (!parsed) refuse_packet();

    lo_arg** arguments = lo_message_get_argv(parsed.get());
    for (std::size_t i = 0; i < types.size(); ++i) {
        const auto more = osc_values(types[i], arguments[i]);
        if (!more && message.values.empty()) {
            throw Problem(
                Cause::WrongValue,
                fmt::format("type '{}' has no use here; send numbers, booleans or text", types[i]));
        }
        if (!more) break;
        message.values.insert(message.values.end(), more->begin(), more->end());
    }
    return message;
}

}  // namespace vitrine

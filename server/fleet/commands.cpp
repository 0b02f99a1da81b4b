#include "fleet/commands.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "broker/payload.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_command_bytes = std::size_t{64} << 10;

void give_to_desk(Desk& desk, const DeskAddress& address, std::string_view payload) {
    if (payload.size() > max_command_bytes)
        throw Problem(Cause::TooLarge, fmt::format("it is over {} KiB", max_command_bytes >> 10));
    const std::string text(trimmed_payload(payload));
    if (text.empty()) return desk.take(address, {});
    if (!Json::accept(text)) return desk.take(address, {text});
    const Json json = parse_json(text);
    if (json.is_string() || json.is_structured())
        return desk.take(address, read_command_values(json));

    // Bare text such as 2027 is JSON too, and may be meant as a preset's name or a line of text.
    if (address.kind == DeskAddress::Kind::Recall && address.name.empty())
        return desk.take(address, {text});
    try {
        desk.take(address, read_command_values(json));
    } catch (const Problem& as_number) {
        try {
            desk.take(address, {text});
        } catch (const Problem&) {
            throw as_number;
        }
    }
}

}  // namespace

std::vector<DeskValue> read_command_values(const Json& json) {
    std::vector<DeskValue> values;
    for (const Json& each : json.is_array() ? json : Json::array({json})) {
        if (each.is_number()) values.emplace_back(each.get<double>());
        if (each.is_boolean()) values.emplace_back(each.get<bool>());
        if (each.is_string()) values.emplace_back(each.get<std::string>());
        if (each.is_structured())
            refuse("the value", "a number, a text, true or false, or a list of those", json);
    }
    return values;
}

std::vector<Broker::Subscription> take_commands(const FleetSettings& settings, Broker& broker,
                                                Desk& desk) {
    std::vector<Broker::Subscription> subscriptions;
    const auto listen = [&](const std::string& prefix) {
        const auto hear = [&desk, prefix](const MqttMessage& message) {
            const std::string address(message.topic.substr(prefix.size()));
            give_to_desk(desk, parse_desk_address(address), message.payload);
        };
        subscriptions.push_back(broker.subscribe(prefix + "/#", hear, MqttStored::Unwanted));
    };
    listen(display_topic(settings.name, "set"));
    // A follower could only refuse what its leader, in the same group, is about to send it.
    if (!settings.follow.empty()) return subscriptions;
    for (const std::string& group : std::set(settings.groups.begin(), settings.groups.end())) {
        listen(group_topic(group, "set"));
    }
    return subscriptions;
}

}  // namespace vitrine

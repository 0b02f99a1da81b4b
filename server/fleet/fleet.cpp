#include "fleet/fleet.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "fleet/commands.hpp"
#include "fleet/presence.hpp"
#include "fleet/roster.hpp"
#include "fleet/wall/follower.hpp"
#include "fleet/wall/leader.hpp"

namespace vitrine {
namespace {

/// As it stands in a topic, from "set" on.
std::string read_command_address(const Json& json) {
    const std::string& text = read_string(json, "address");
    try {
        parse_desk_address(text);
    } catch (const Problem& problem) {
        throw Problem(Cause::WrongValue, fmt::format("address: {}", problem.what()));
    }
    const auto is_forbidden = [](unsigned char c) { return c == '+' || c == '#' || c < ' '; };
    if (text.size() > 1024 || std::ranges::any_of(text, is_forbidden)) {
        throw Problem(Cause::WrongValue,
                      "address: a topic cannot hold this; give a preset with + or # in its name as "
                      "the value of /presets/recall");
    }
    return (text.starts_with('/') ? "set" : "set/") + text;
}

void require_steerable(const Json& display) {
    const std::string name = display.at("name");
    if (!display.at("online")) throw Problem(Cause::Conflict, name + " is offline");
    if (const Json& following = display.at("following"); !following.is_null()) {
        throw Problem(Cause::Conflict, fmt::format("{} follows {}; send it there", name,
                                                   following.at("name").get<std::string>()));
    }
}

/// Those that will obey.
Json members_of(const Json& displays, const std::string& group) {
    Json names = Json::array();
    for (const Json& display : displays) {
        const Json& groups = display.at("groups");
        if (display.at("online") && display.at("following").is_null() &&
            std::find(groups.begin(), groups.end(), group) != groups.end())
            names.push_back(display.at("name"));
    }
    return names;
}

}  // namespace

Fleet::Fleet(const FleetSettings& settings, const FleetSources& sources, std::string version,
             double target_fps)
    : self_{settings, random_hex(), std::move(version), target_fps}, from_(sources) {
    if (!settings.broker) return;
    roster_ = std::make_unique<Roster>(from_.broker, from_.changes);
    if (settings.follow.empty()) {
        leader_ = std::make_unique<Leader>(self_, from_, hooks_);
    } else {
        follower_ = std::make_unique<Follower>(self_, from_);
    }
}

Fleet::~Fleet() = default;

void Fleet::join(FleetHooks hooks) {
    if (!roster_) return;
    hooks_ = std::move(hooks);
    commands_ = take_commands(self_.settings, from_.broker, from_.desk);
    presence_ = std::make_unique<Presence>(self_, from_, hooks_, [this] { return following(); });
    // With one id between them, two displays of one name would throw each other off for ever.
    from_.broker.start(fmt::format("vitrine-{}-{}", self_.settings.name, self_.boot),
                       self_.topic("online"), "false");
}

void Fleet::leave() {
    commands_.clear();
    presence_.reset();
    leader_.reset();
}

Json Fleet::json() const {
    const std::string error = from_.broker.error();
    return {{"name", self_.settings.name},
            {"broker", roster_ ? Json(from_.broker.url()) : Json()},
            {"error", roster_ && !error.empty() ? Json(error) : Json()},
            {"displays", roster_ ? roster_->json() : Json::array()}};
}

Json Fleet::following() const {
    return follower_ ? follower_->json() : Json();
}

Json Fleet::send(const Json& command) const {
    expect_object(command, "a command", {"display", "group", "address", "value"});
    const bool to_group = command.contains("group");
    if (to_group == command.contains("display"))
        throw Problem(Cause::WrongValue, R"(a command needs either "display" or "group")");
    const char* field = to_group ? "group" : "display";
    const std::string& name = read_string(command.at(field), field);
    check_fleet_name(name, field);
    const std::string address = read_command_address(required(command, "a command", "address"));
    const Json value = command.value("value", Json());
    read_command_values(value);

    from_.broker.require_address("a command");
    const auto no_broker = [this] {
        return Problem(Cause::Busy, "the broker cannot be reached: " + from_.broker.error());
    };
    if (from_.broker.session() == 0) throw no_broker();
    if (!to_group) require_steerable(roster_->json(name));
    const std::string topic = to_group ? group_topic(name, address) : display_topic(name, address);
    if (!from_.broker.publish(topic, value.is_null() ? "" : print_json(value),
                              MqttDelivery::Confirmed))
        throw no_broker();
    return {{"topic", topic},
            {"displays", to_group ? members_of(roster_->json(), name) : Json::array({name})}};
}

std::string Fleet::thumbnail(const std::string& display, const std::stop_token& stop) const {
    from_.broker.require_address("a display's thumbnail");
    return roster_->thumbnail(display, stop);
}

FileContent Fleet::asset(const std::string& sha256) const {
    if (auto content = leader_ ? leader_->asset(sha256) : std::nullopt) return std::move(*content);
    throw Problem(Cause::NotFound,
                  "no file of a show or playlist that this display leads with has that hash");
}

}  // namespace vitrine

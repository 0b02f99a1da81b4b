#include "fleet/presence.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "fleet/home_assistant.hpp"

namespace vitrine {
namespace {

constexpr double state_gap_seconds = 0.2;
constexpr double state_repeat_seconds = 5;
constexpr double thumbnail_seconds = 5;

}  // namespace

Presence::Presence(const Identity& self, const FleetSources& sources, const FleetHooks& hooks,
                   std::function<Json()> following)
    : self_(self), from_(sources), hooks_(hooks), following_(std::move(following)) {
    const auto listen = [this](const char* topic, Broker::Handler handler) {
        subscriptions_.push_back(from_.broker.subscribe(self_.topic(topic), std::move(handler)));
    };
    listen("state", std::bind_front(&Presence::hear_own_state, this));
    listen("online", std::bind_front(&Presence::hear_own_online, this));
    task_.emplace([this](double now) { return tick(now); });
    if (self_.settings.thumbnails) {
        thumbnail_task_.emplace([this](double now) { return publish_thumbnail(now); });
        return;
    }
    // One from a time when they were allowed must not stay on the broker.
    listen("thumbnail", [this](const MqttMessage& message) {
        if (message.retained)
            from_.broker.publish(self_.topic("thumbnail"), "", MqttDelivery::Retained);
    });
}

double Presence::tick(double now) {
    const std::uint64_t session = from_.broker.session();
    const bool anew = std::exchange(session_, session) != session;
    if (session == 0) return now + state_gap_seconds / 4;
    const bool unknown = contradicted_.exchange(false) || anew;
    const bool due = unknown || now >= next_state_;
    if (due) panel_url_ = hooks_.panel_url();
    // The choices must be there before the state names one.
    const std::uint64_t edition = from_.changes.edition(Topic::Presets);
    if (std::exchange(presets_edition_, edition) != edition || anew) publish_discovery(anew);

    const Json present = state(now);
    // These never stand still, and so wait for the next repeat.
    Json steady = present;
    steady.erase("fps");
    if (Json& following = steady["following"]; following.is_object())
        following["skew_ms"] = following["skew_ms"].is_null();
    const std::string text = print_json(steady);
    if (std::exchange(steady_state_, text) != text || due) {
        from_.broker.publish(self_.topic("state"), print_json(present), MqttDelivery::Retained);
        next_state_ = now + state_repeat_seconds;
    }
    if (unknown) from_.broker.publish(self_.topic("online"), "true", MqttDelivery::Retained);
    return now + state_gap_seconds;
}

Json Presence::state(double now) {
    const RendererStatus renderer = from_.renderer.status();
    const std::shared_ptr<const Show> show = from_.live.snapshot().show;
    const Json following = following_();
    const std::string complaint = hooks_.complaint();
    Json problems = Json::array();
    for (const std::string& each : {complaint, from_.library.folder.error()}) {
        if (!each.empty()) problems.push_back(each);
    }
    if (now < twin_until_)
        problems.push_back("another display has the name " + self_.settings.name);
    if (following.is_object())
        problems.insert(problems.end(), following["warnings"].begin(), following["warnings"].end());

    const bool has_preset = !show->preset.empty() &&
                            (following.is_object() || from_.library.presets.exists(show->preset));
    const char* trouble = complaint.empty() ? "warning" : "failing";
    const std::size_t thumbnail = thumbnail_version_;
    return {{"boot", self_.boot},
            {"version", self_.version},
            {"address", panel_url_},
            {"groups", self_.settings.groups},
            {"health", problems.empty() ? "ok" : trouble},
            {"problems", problems},
            {"fps", plain_number(std::round(renderer.fps * 10) / 10)},
            {"idle", renderer.idle},
            {"restarts", renderer.restarts},
            {"preset", has_preset ? Json(show->preset) : Json()},
            {"brightness", plain_number(show->output.brightness)},
            {"blackout", show->output.blackout},
            {"thumbnail", thumbnail != 0 ? Json(fmt::format("{:x}", thumbnail)) : Json()},
            {"following", following}};
}

void Presence::publish_discovery(bool again) {
    std::vector<std::string> presets;
    for (const Json& preset : from_.library.presets.list()) {
        presets.push_back(preset.at("name"));
    }
    for (const auto& [topic, message] : discovery_messages(self_, panel_url_, presets)) {
        if (std::exchange(discovery_[topic], message) != message || again)
            from_.broker.publish(topic, message, MqttDelivery::Retained);
    }
}

double Presence::publish_thumbnail(double now) {
    const std::uint64_t session = from_.broker.session();
    if (session == 0 || !from_.renderer.status().running) return now + state_gap_seconds;
    try {
        const std::string jpeg = hooks_.thumbnail(stopping_.get_token());
        const std::size_t version = std::hash<std::string>()(jpeg) | 1U;
        if (std::exchange(thumbnail_session_, session) != session || version != thumbnail_version_)
            from_.broker.publish(self_.topic("thumbnail"), jpeg, MqttDelivery::Retained);
        thumbnail_version_ = version;
    } catch (const Problem& problem) {
        spdlog::debug("no thumbnail for the fleet: {}", problem.what());
    }
    return now + thumbnail_seconds;
}

void Presence::hear_own_state(const MqttMessage& message) {
    // A stored one is from this display's last run, as likely as not.
    if (message.retained) return;
    if (message.payload.empty()) {
        contradicted_ = true;
        return;
    }
    const Json state = parse_json(message.payload);
    if (read_string(required(state, "a state", "boot"), "boot") == self_.boot) return;
    const double now = monotonic_now();
    if (twin_until_.exchange(now + 3 * state_repeat_seconds) > now) return;
    spdlog::error("another display, at {}, has the name {} too; give one of them another --name",
                  excerpt(state.value("address", Json())), self_.settings.name);
}

void Presence::hear_own_online(const MqttMessage& message) {
    if (message.retained || message.payload == "true") return;
    // That is the will of a twin, or of a connection that was given up.
    contradicted_ = true;
    twin_until_ = 0;
}

}  // namespace vitrine

#include "fleet/roster.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "fleet/settings.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_state_bytes = std::size_t{32} << 10;
/// However many displays report, listeners are told no more often than this.
constexpr double roster_gap_seconds = 0.25;
constexpr std::chrono::seconds thumbnail_patience{3};

/// A member that passes the test, or else the fallback: a display may be of any version.
Json member_or(const Json& object, const char* key, bool (Json::*test)() const,
               const Json& fallback) {
    const auto found = object.find(key);
    return found != object.end() && ((*found).*test)() ? *found : fallback;
}

Json texts_of(const Json& object, const char* key) {
    Json texts = Json::array();
    for (const Json& each : member_or(object, key, &Json::is_array, Json::array())) {
        if (each.is_string()) texts.push_back(each);
    }
    return texts;
}

Json following_of(const Json& state) {
    const Json given = member_or(state, "following", &Json::is_object, {});
    if (given.is_null()) return {};
    return {{"name", member_or(given, "name", &Json::is_string, "")},
            {"state", member_or(given, "state", &Json::is_string, "")},
            {"skew_ms", member_or(given, "skew_ms", &Json::is_number, {})},
            {"warnings", texts_of(given, "warnings")},
            {"drifting", texts_of(given, "drifting")}};
}

Json known_state(const Json& state) {
    // The panel makes a link of it.
    const std::string address = member_or(state, "address", &Json::is_string, "");
    const bool is_web = address.starts_with("http://") || address.starts_with("https://");
    return {{"version", member_or(state, "version", &Json::is_string, {})},
            {"address", is_web ? Json(address) : Json()},
            {"groups", texts_of(state, "groups")},
            {"health", member_or(state, "health", &Json::is_string, {})},
            {"problems", texts_of(state, "problems")},
            {"fps", member_or(state, "fps", &Json::is_number, {})},
            {"idle", member_or(state, "idle", &Json::is_boolean, false)},
            {"restarts", member_or(state, "restarts", &Json::is_number, {})},
            {"preset", member_or(state, "preset", &Json::is_string, {})},
            {"brightness", member_or(state, "brightness", &Json::is_number, {})},
            {"blackout", member_or(state, "blackout", &Json::is_boolean, false)},
            {"thumbnail", member_or(state, "thumbnail", &Json::is_string, {})},
            {"following", following_of(state)}};
}

std::shared_ptr<const Json> read_display_state(std::string_view payload) {
    if (payload.empty()) return nullptr;
    if (payload.size() > max_state_bytes)
        throw Problem(Cause::TooLarge, fmt::format("it is over {} KiB", max_state_bytes >> 10));
    const Json state = parse_json(payload);
    if (!state.is_object()) refuse("a display's state", "an object", state);
    return std::make_shared<Json>(known_state(state));
}

}  // namespace

Roster::Roster(Broker& broker, ChangeFeed& changes)
    : broker_(broker), announcing_([this, &changes](double now) {
          if (changed_.exchange(false)) changes.announce(Topic::Fleet);
          return now + roster_gap_seconds;
      }) {
    const auto hear_online = [this](const MqttMessage& message) {
        note(message, [&](Display& display) { display.online = message.payload == "true"; });
    };
    const auto hear_state = [this](const MqttMessage& message) {
        const auto state = read_display_state(message.payload);
        note(message, [&](Display& display) { display.state = state; });
    };
    subscriptions_ = {broker.subscribe(display_topic("+", "online"), hear_online),
                      broker.subscribe(display_topic("+", "state"), hear_state)};
}

void Roster::note(const MqttMessage& message, const std::function<void(Display&)>& change) {
    const std::string name = display_of(message.topic);
    if (!is_fleet_name(name)) return;
    const std::lock_guard lock(mutex_);
    // A broker that has been away tells of all that it still knows.
    if (const auto session = broker_.session(); std::exchange(session_, session) != session)
        displays_.clear();
    if (displays_.size() == max_displays && !displays_.contains(name))
        throw Problem(Cause::TooLarge, fmt::format("a fleet lists {} displays", max_displays));
    Display& display = displays_[name];
    change(display);
    if (!display.online && !display.state) displays_.erase(name);
    changed_ = true;
}

Json Roster::entry_json(const std::string& name, const Display& display) const {
    Json entry = display.state ? *display.state : known_state(Json::object());
    entry["name"] = name;
    entry["online"] = display.online && broker_.session() == session_;
    return entry;
}

Json Roster::json() const {
    const std::lock_guard lock(mutex_);
    Json list = Json::array();
    for (const auto& [name, display] : displays_) {
        list.push_back(entry_json(name, display));
    }
    return list;
}

Json Roster::json(const std::string& name) const {
    const std::lock_guard lock(mutex_);
    if (displays_.contains(name)) return entry_json(name, displays_.at(name));
    throw Problem(Cause::NotFound,
                  fmt::format("there is no display {}; GET /fleet lists them", quote(name)));
}

std::string Roster::thumbnail(const std::string& name, const std::stop_token& stop) const {
    if (json(name).at("thumbnail").is_null()) {
        throw Problem(Cause::NotFound,
                      name + " publishes no thumbnail; start it with --mqtt-thumbnails");
    }
    std::mutex mutex;
    std::condition_variable_any arrived;
    std::string jpeg;
    const Broker::Subscription subscription =
        broker_.subscribe(display_topic(name, "thumbnail"), [&](const MqttMessage& message) {
            const std::lock_guard lock(mutex);
            if (message.payload.starts_with("\xff\xd8\xff")) jpeg = message.payload;
            arrived.notify_one();
        });
    std::unique_lock lock(mutex);
    if (arrived.wait_for(lock, stop, thumbnail_patience, [&] { return !jpeg.empty(); }))
        return jpeg;
    throw Problem(Cause::NotFound, "the broker has sent no thumbnail of " + name);
}

}  // namespace vitrine

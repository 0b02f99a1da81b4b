#include "live/guests.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "show/commands.hpp"

namespace vitrine {

Guests::Guests(DataFolder& folder, LiveShow& live, ChangeFeed& changes)
    : folder_(folder), live_(live), changes_(changes) {
    const bool loaded = folder_.load(
        "guests.json", [this](const Json& json) { rights_ = parse_guest_rights(json); });
    // The file may have said that guests do nothing.
    if (!loaded) rights_.pointer = false;
}

GuestRights Guests::rights() const {
    const std::lock_guard lock(mutex_);
    return rights_;
}

Json Guests::json() const {
    const GuestView now = view();
    Json json{{"title", ""}, {"prompt", ""}, {"zoom", nullptr}};
    json.update(guest_rights_json(now.rights));
    json["layers"] = guest_layers_json(now, live_.snapshot().library);
    return json;
}

void Guests::replace(const Json& body) {
    GuestRights rights = parse_guest_rights(body);
    const LibrarySnapshot library = live_.snapshot().library;
    const std::lock_guard turn(saving_);
    const GuestRights before = this->rights();
    for (const auto& [control, limits] : rights.controls) {
        if (before.controls.contains(control) && before.controls.at(control) == limits) continue;
        library.require_effect(control.first, "controls");
        require_good_limits(limits, require_param(*library.effect(control.first), control.second));
    }
    folder_.save("guests.json", guest_rights_json(rights));
    const std::lock_guard lock(mutex_);
    rights_ = std::move(rights);
    changes_.announce(Topic::Guests);
}

void Guests::charge(const std::string& peer) {
    constexpr std::size_t peers_remembered = 1024;
    const double now = monotonic_now();
    const std::lock_guard lock(mutex_);
    if (rates_.size() > peers_remembered) rates_.clear();
    RateLimit& rate =
        rates_.try_emplace(peer, changes_per_second, changes_per_second).first->second;
    if (!rate.take(now) || !all_.take(now)) {
        throw Problem(Cause::TooFast,
                      fmt::format("a guest may make {} changes a second", changes_per_second));
    }
}

void Guests::tick(double now) {
    live_.undo_guests_idle_since(now - rights().idle_seconds);
}

}  // namespace vitrine

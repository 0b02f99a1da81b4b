#include "fleet/wall/leader.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "fleet/wall/clocks.hpp"
#include "fleet/wall/messages.hpp"

namespace vitrine {
namespace {

/// However fast a drag is, followers are sent no more shows than they could draw.
constexpr double show_gap_seconds = 0.012;
constexpr double signal_gap_seconds = 0.008;
constexpr double sound_gap_seconds = 0.03;

}  // namespace

Leader::Leader(const Identity& self, const FleetSources& sources, const FleetHooks& hooks)
    : self_(self),
      from_(sources),
      hooks_(hooks),
      pings_(from_.broker.subscribe(display_topic("+", "ping/" + self.settings.name),
                                    std::bind_front(&Leader::hear_ping, this),
                                    MqttStored::Unwanted)) {}

std::optional<FileContent> Leader::asset(const std::string& sha256) const {
    return leading_ ? assets_->find(sha256) : std::nullopt;
}

void Leader::hear_ping(const MqttMessage& message) {
    const double heard = monotonic_now();
    const std::string follower = display_of(message.topic);
    check_fleet_name(follower, "a follower's name");
    // Its version is not looked at: the answer is what tells a follower of another that it is.
    const Json ping = parse_json(message.payload);
    const Json pong{{"boot", self_.boot},
                    {"serial", serial_.load()},
                    {"epoch", clock_epoch()},
                    {"caller", read_string(required(ping, "a ping", "boot"), "boot")},
                    {"sent", read_seconds(ping, "sent")},
                    {"answered", heard}};
    from_.broker.publish(self_.topic("pong/" + follower), print_wall_message(pong),
                         MqttDelivery::Plain);
    if (!leading_) begin(follower);
    if (ping.value("again", Json()) != true) return;
    show_wanted_ = signals_wanted_ = true;
    assets_->publish_again();
    from_.changes.announce(Topic::Scene);
}

void Leader::begin(const std::string& follower) {
    spdlog::info("leading a wall, since {} follows", follower);
    from_.live.set_delay(wall_delay_seconds);
    assets_.emplace(self_, from_, hooks_);
    signals_task_.emplace([this](double now) { return send_signals(now); });
    thread_ = std::jthread([this](const std::stop_token& stop) { send_shows(stop); });
    leading_ = true;
}

void Leader::send_shows(const std::stop_token& stop) {
    ShowMessage sent{self_.boot};
    std::uint64_t session = 0;
    for (ChangeFeed::Editions seen{}; !stop.stop_requested();) {
        seen = from_.changes.wait(seen, stop);
        const ShowSnapshot now = from_.live.snapshot();
        const double epoch = clock_epoch();
        const bool clock_set = std::abs(epoch - sent.epoch) > clock_slack_seconds;
        const bool changed = *now.show != sent.show;
        const std::uint64_t present = from_.broker.session();
        const bool wanted = show_wanted_.exchange(false) || present != session;
        if (!changed && !clock_set && !wanted) continue;

        session = present;
        if (clock_set) sent.epoch = epoch;
        if (changed) std::tie(sent.show, sent.changed) = std::tie(*now.show, now.changed);
        if (changed || clock_set) ++sent.serial;
        from_.broker.publish(self_.topic("show"), print_wall_message(show_message_json(sent)),
                             MqttDelivery::Retained);
        serial_ = sent.serial;
        assets_->look_again();
        sleep_until(monotonic_now() + show_gap_seconds, stop);
    }
}

double Leader::send_signals(double now) {
    const SignalTable& table = from_.signals.table();
    for (Json& message : signals_.news(table, signals_wanted_.exchange(false))) {
        message["boot"] = self_.boot;
        message["epoch"] = clock_epoch();
        from_.broker.publish(self_.topic("signals"), print_wall_message(std::move(message)),
                             MqttDelivery::Plain);
    }
    if (now >= next_sound_) {
        next_sound_ = now + sound_gap_seconds;
        if (const auto sound = signals_.sound_news(table))
            from_.broker.publish(self_.topic("sound"), *sound, MqttDelivery::Plain);
    }
    return now + signal_gap_seconds;
}

}  // namespace vitrine

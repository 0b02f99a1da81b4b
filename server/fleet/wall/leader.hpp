#pragma once

#include "fleet/wall/asset_offer.hpp"
#include "fleet/wall/signal_copy.hpp"

namespace vitrine {

/// Publishes the show, its files and its signals, from when a first follower calls. Any thread may
/// call it.
class Leader {
public:
    Leader(const Identity& self, const FleetSources& sources, const FleetHooks& hooks);

    std::optional<FileContent> asset(const std::string& sha256) const;

private:
    void hear_ping(const MqttMessage& message);
    void begin(const std::string& follower);
    void send_shows(const std::stop_token& stop);
    double send_signals(double now);

    const Identity& self_;
    const FleetSources& from_;
    const FleetHooks& hooks_;
    std::atomic<bool> leading_ = false;
    std::atomic<bool> show_wanted_ = false;
    std::atomic<bool> signals_wanted_ = false;
    std::atomic<std::uint64_t> serial_ = 0;  ///< of the last show that has been sent

    // These are the signals' task's.
    SignalSender signals_;
    double next_sound_ = 0;

    std::optional<AssetOffer> assets_;
    std::optional<PeriodicTask> signals_task_;
    std::jthread thread_;
    Broker::Subscription pings_;
};

}  // namespace vitrine

#pragma once

#include "base/periodic_task.hpp"
#include "fleet/sources.hpp"

namespace vitrine {

/// Keeps this display's retained topics true, and notices another display of its name.
class Presence {
public:
    /// `following` gives that part of the status.
    Presence(const Identity& self, const FleetSources& sources, const FleetHooks& hooks,
             std::function<Json()> following);
    ~Presence() { stopping_.request_stop(); }

private:
    double tick(double now);
    Json state(double now);
    void publish_discovery(bool again);
    double publish_thumbnail(double now);
    void hear_own_state(const MqttMessage& message);
    void hear_own_online(const MqttMessage& message);

    const Identity& self_;
    const FleetSources& from_;
    const FleetHooks& hooks_;
    const std::function<Json()> following_;
    std::stop_source stopping_;

    // These are the first task's.
    std::uint64_t session_ = 0;
    std::uint64_t presets_edition_ = 0;
    double next_state_ = 0;
    std::string steady_state_;
    std::string panel_url_;
    std::map<std::string, std::string> discovery_;
    // And this is the second's.
    std::uint64_t thumbnail_session_ = 0;

    std::atomic<std::size_t> thumbnail_version_ = 0;
    std::atomic<bool> contradicted_ = false;
    std::atomic<double> twin_until_ = 0;

    std::vector<Broker::Subscription> subscriptions_;
    std::optional<PeriodicTask> task_;
    std::optional<PeriodicTask> thumbnail_task_;
};

}  // namespace vitrine

#pragma once

#include "automation/scheduler.hpp"
#include "broker/broker.hpp"
#include "fleet/settings.hpp"
#include "library/bundles.hpp"
#include "live/renderer_supervisor.hpp"
#include "signals/desk.hpp"

namespace vitrine {

/// The parts of the server that a member of a fleet works with.
struct FleetSources {
    ChangeFeed& changes;
    Broker& broker;
    BundleStores library;
    LiveShow& live;
    const RendererSupervisor& renderer;
    const PlaylistPlayer& playlist;
    const Scheduler& scheduler;
    SignalStore& signals;
    Desk& desk;
};

/// What only the parts above the fleet can tell it.
struct FleetHooks {
    std::function<std::string()> panel_url;
    std::string followers_key;
    /// Why the display does not have the show, or nothing.
    std::function<std::string()> complaint;
    std::function<std::string(const std::stop_token&)> thumbnail;
};

/// This server, as the others know it.
struct Identity {
    FleetSettings settings;
    std::string boot;  ///< new at each start
    std::string version;
    double target_fps = 0;

    std::string topic(std::string_view rest) const { return display_topic(settings.name, rest); }
};

}  // namespace vitrine

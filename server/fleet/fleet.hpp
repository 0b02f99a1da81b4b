#pragma once

#include "fleet/sources.hpp"

namespace vitrine {

class Follower;
class Leader;
class Presence;
class Roster;

/// This server among the others on its broker. With no broker it does nothing. Any thread may call
/// it, and failures throw a Problem.
class Fleet {
public:
    /// A follower takes up the show that it last had from its leader.
    Fleet(const FleetSettings& settings, const FleetSources& sources, std::string version,
          double target_fps);
    ~Fleet();

    /// Connects. Call it once, and `leave` before what the hooks use goes.
    void join(FleetHooks hooks);
    void leave();

    // As the API gives and takes them.
    Json json() const;
    Json following() const;
    Json send(const Json& command) const;
    std::string thumbnail(const std::string& display, const std::stop_token& stop) const;
    FileContent asset(const std::string& sha256) const;

private:
    const Identity self_;
    const FleetSources from_;
    FleetHooks hooks_;
    std::unique_ptr<Roster> roster_;
    std::unique_ptr<Follower> follower_;
    std::unique_ptr<Leader> leader_;
    std::unique_ptr<Presence> presence_;
    std::vector<Broker::Subscription> commands_;
};

}  // namespace vitrine

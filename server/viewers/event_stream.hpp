#pragma once

#include "automation/scheduler.hpp"
#include "fleet/fleet.hpp"
#include "library/live_sources.hpp"
#include "live/guests.hpp"
#include "live/screens.hpp"
#include "signals/audio_settings.hpp"
#include "signals/feeds.hpp"
#include "signals/midi.hpp"
#include "viewers/health.hpp"

namespace vitrine {

/// Whose state each event carries.
struct EventSources {
    ChangeFeed& changes;
    LiveShow& live;
    const Catalog& catalog;
    const Health& health;
    const RecentLog& log;
    Images& images;
    const LiveSources& sources;
    const Screens& screens;
    Presets& presets;
    const PlaylistPlayer& playlist;
    const History& history;
    const Scheduler& scheduler;
    const Guests& guests;
    Fonts& fonts;
    const SignalStore& signals;
    const TempoKeeper& tempo;
    const AudioSettings& audio;
    const Feeds& feeds;
    const Midi& midi;
    const Fleet& fleet;
};

/// One listener's server-sent events.
class EventStream {
public:
    EventStream(const EventSources& sources, bool guest) : from_(sources), guest_(guest) {}

    /// Waits a second at most, and returns the events that are due.
    std::string next(const std::stop_token& stop);

private:
    Json state(Topic topic);

    const EventSources& from_;
    bool guest_;
    ChangeFeed::Editions seen_{};
    std::uint64_t logged_ = 0;
    /// The last sent, of the topics that follow from others.
    std::map<Topic, std::string> sent_;
};

}  // namespace vitrine

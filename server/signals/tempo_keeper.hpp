#pragma once

#include <deque>

#include "live/live_show.hpp"

namespace vitrine {

inline constexpr double min_bpm = 20;
inline constexpr double max_bpm = 300;

enum class TempoSource { None, Audio, Midi };

/// Sets the Show's tempo: by hand, by taps, or after the source that it follows. What a person sets
/// is kept in tempo.json. Any thread may call it, and failures throw a Problem.
class TempoKeeper {
public:
    TempoKeeper(DataFolder& folder, LiveShow& live, ChangeFeed& changes);

    Json json() const;
    void patch(const Json& body);
    /// Marks a beat, and from the second tap on sets the rate too. It never waits for the disk.
    void tap();
    /// A source says that a beat fell at this instant. Only the one that is followed counts.
    void hear(TempoSource source, double bpm, double beat_instant);
    /// Saves what taps have set, once they have stopped.
    void tick(double now);

private:
    void set(double bpm, std::optional<double> beat_instant);
    void save(double bpm, TempoSource follow);

    DataFolder& folder_;
    LiveShow& live_;
    ChangeFeed& changes_;
    std::atomic<TempoSource> follow_ = TempoSource::None;
    std::mutex saving_;
    std::mutex mutex_;  ///< guards taps_
    std::deque<double> taps_;
};

}  // namespace vitrine

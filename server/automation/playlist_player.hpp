#pragma once

#include "automation/playlist.hpp"
#include "base/periodic_task.hpp"
#include "library/presets.hpp"
#include "live/live_show.hpp"

namespace vitrine {

/// Plays the playlist. Any thread may call it, and failures throw a Problem. Changes take turns by
/// the presets' `lock_names`, which is let go while a worker is waited for.
class PlaylistPlayer {
public:
    PlaylistPlayer(DataFolder& folder, LiveShow& live, Presets& presets, ChangeFeed& changes);

    /// Shows the first entry at once, if it is playing, and goes on from there.
    void start();

    Json json() const;
    void replace(const Json& body);
    /// For the schedule, which says it again at every start: it holds even if it cannot be saved.
    void set_playing(bool playing);
    /// `direction` is 1 or -1.
    void skip(int direction);

    bool names(const std::string& preset) const;
    /// Needs `lock_names`.
    void follow_rename(const std::string& from, const std::string& to);

private:
    struct State {
        PlaylistRun run;
        std::map<std::size_t, std::string> skipped;  ///< why, by entry
        double noticed = 0;                          ///< a person's last change
    };
    enum class When { Now, IfDue };

    /// With people's changes noticed.
    State state() const;
    void publish(State state);
    void store(State& state, Playlist playlist);
    /// Returns whether an entry could be shown, if it was time for one.
    bool step(int direction, When when);
    /// False if checks must be run first.
    bool recall(const PlaylistEntry& entry, bool resuming, SlowChecks& checks);
    double tick(double now);

    DataFolder& folder_;
    LiveShow& live_;
    Presets& presets_;
    ChangeFeed& changes_;
    std::atomic<bool> started_ = false;
    mutable std::mutex mutex_;  ///< guards state_, only while it is copied
    std::shared_ptr<const State> state_;
    std::optional<PeriodicTask> task_;
};

/// Throws a Problem (WrongValue) that names `field`, unless the preset exists.
void require_preset(Presets& presets, const std::string& name, const std::string& field);

}  // namespace vitrine

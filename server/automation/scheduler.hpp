#pragma once

#include "automation/playlist_player.hpp"
#include "automation/schedule.hpp"

namespace vitrine {

/// Applies the schedule's rules as they come into force. Any thread may call it, and failures throw
/// a Problem. Edits take turns by the presets' `lock_names`.
///
/// A rule has two parts, each with a thread: the output, which waits for nothing, so that a
/// blackout is on time; and the content, which may wait for a compile, or fail and be tried again.
class Scheduler {
public:
    Scheduler(DataFolder& folder, LiveShow& live, Presets& presets, PlaylistPlayer& playlist,
              ChangeFeed& changes);

    /// Applies the rule in force at once, and goes on from there.
    void start();

    Json json() const;
    void replace(const Json& body);

    bool names(const std::string& preset) const;
    /// Needs `lock_names`.
    void follow_rename(const std::string& from, const std::string& to);

private:
    struct InForce {
        ScheduleRule rule;
        std::int64_t began = 0;  ///< unix time
        bool content_due = false;
        std::string error;
        std::uint64_t edits_at_error = 0;
    };

    Schedule schedule() const;
    /// Returns whether a rule has come into force.
    bool follow_clock();
    void show_content(double fade_seconds);

    DataFolder& folder_;
    LiveShow& live_;
    Presets& presets_;
    PlaylistPlayer& playlist_;
    ChangeFeed& changes_;
    mutable std::mutex mutex_;  ///< guards these two
    Schedule schedule_;
    std::optional<InForce> in_force_;
    std::optional<PeriodicTask> content_task_;
    std::optional<PeriodicTask> clock_task_;
};

}  // namespace vitrine

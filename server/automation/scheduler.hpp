#pragma once

#include "automation/insert_player.hpp"

namespace vitrine {

/// Applies the schedule's rules as they come into force. Any thread may call it, and failures throw
/// a Problem. Edits take turns by the presets' `lock_names`.
///
/// A rule has two parts, each with a thread: the output, which waits for nothing, so that a
/// blackout is on time; and the content, which may wait for a compile, or fail and be tried again.
/// Inserts are content too.
class Scheduler {
public:
    Scheduler(DataFolder& folder, LiveShow& live, Presets& presets, PlaylistPlayer& playlist,
              History& history, ChangeFeed& changes);

    /// Applies the rules in force at once, and goes on from there.
    void start();

    Json json() const;
    /// What is in force when, on seven days from that one or from today.
    Json week_json(std::optional<Date> first) const;
    void replace(const Json& body);
    /// Exchanges the schedule for the change's state.
    void exchange(Change& change);

    bool names(const std::string& preset) const;
    /// Throws a Problem (Conflict) if a rule names the playlist.
    void require_unused_playlist(const std::string& name) const;
    /// Needs `lock_names`.
    void follow_rename(const std::string& from, const std::string& to);

private:
    /// A rule whose preset or playlist is yet to be put on.
    struct Content {
        ScheduleRule rule;
        std::uint64_t serial = 0;
        std::string error;
        std::uint64_t edits_at_error = 0;
    };

    Schedule schedule() const;
    /// Why the rule has nothing to play, or empty text.
    std::string problem_of(const ScheduleRule& rule) const;
    /// Saves it, and returns the one before. Needs `lock_names`.
    std::shared_ptr<const Json> store(Schedule next);
    void follow_edit();
    /// Returns whether a rule has come into force.
    bool follow_clock(double fade_seconds);
    void show_content(double fade_seconds);

    DataFolder& folder_;
    LiveShow& live_;
    Presets& presets_;
    PlaylistPlayer& playlist_;
    History& history_;
    ChangeFeed& changes_;
    InsertPlayer inserts_{live_, presets_, playlist_, changes_};
    mutable std::mutex mutex_;  ///< guards these four
    Schedule schedule_;
    RuleRun run_;
    std::optional<Content> content_;
    std::uint64_t rules_begun_ = 0;
    std::optional<PeriodicTask> content_task_;
    std::optional<PeriodicTask> clock_task_;
};

}  // namespace vitrine

#pragma once

#include "base/periodic_task.hpp"
#include "show/playlist.hpp"
#include "show/schedule.hpp"
#include "stage/presets.hpp"
#include "store/data_folder.hpp"

namespace vitrine {

/// Runs the show when nobody does: the playlist and the schedule. Any thread may call it, and
/// failures throw a Problem.
class Conductor {
public:
    /// Reads both files, and applies what should be in force.
    Conductor(DataFolder& folder, Stage& stage, Presets& presets, ChangeFeed& changes);

    Json playlist();
    void replace_playlist(const Json& body);
    /// `direction` is 1 or -1.
    void skip(int direction);

    Json schedule();
    void replace_schedule(const Json& body);

    // A preset that the playlist or the schedule names is followed to its new name, and not
    // deleted.
    StoredPreset rename_preset(const std::string& name, const std::string& new_name);
    void remove_preset(const std::string& name);

private:
    double tick(double now);
    // All of these need the mutex.
    void notice_people();
    bool step(int direction);
    void recall_entry(const PlaylistEntry& entry, bool resuming);
    void follow_schedule();
    void apply(const ScheduleRule& rule);
    void store_playlist(Playlist playlist);
    void require_preset(const std::string& name, const std::string& field);
    std::string where_named(const std::string& name) const;

    DataFolder& folder_;
    Stage& stage_;
    Presets& presets_;
    ChangeFeed& changes_;

    std::mutex mutex_;  ///< guards the members down to `in_force_`
    bool started_ = false;
    PlaylistRun run_;
    std::map<std::size_t, std::string> skipped_;
    double noticed_ = 0;
    Schedule schedule_;
    /// The rule that was applied last, and the unix time at which it began.
    std::optional<std::pair<ScheduleRule, std::int64_t>> in_force_;

    std::optional<PeriodicTask> task_;
};

}  // namespace vitrine

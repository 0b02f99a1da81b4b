#pragma once

#include "automation/playlist_player.hpp"
#include "automation/schedule_run.hpp"

namespace vitrine {

/// Shows the schedule's inserts, with the playlist standing still meanwhile. One thread calls
/// `tick`, and any may call the rest.
class InsertPlayer {
public:
    InsertPlayer(LiveShow& live, Presets& presets, PlaylistPlayer& playlist, ChangeFeed& changes)
        : live_(live), presets_(presets), playlist_(playlist), changes_(changes) {}

    /// Begins and ends what is due at a unix time. Returns the seconds until it should run again.
    double tick(const std::vector<Insert>& inserts, double unix_time);
    /// The id of the one on screen, or empty text.
    std::string showing() const;
    /// Throws a Problem that names `field` if its video would last for all of its period.
    void require_short_clip(const Insert& insert, const std::string& field);

private:
    /// Returns whether it could be shown.
    bool begin(const Insert& insert);
    void set_showing(const std::string& id);

    LiveShow& live_;
    Presets& presets_;
    PlaylistPlayer& playlist_;
    ChangeFeed& changes_;
    InsertRun run_;
    double ends_ = 0;
    double fade_seconds_ = 0;
    std::map<std::string, std::string> logged_errors_;  ///< by preset
    mutable std::mutex mutex_;                          ///< guards showing_
    std::string showing_;
};

}  // namespace vitrine

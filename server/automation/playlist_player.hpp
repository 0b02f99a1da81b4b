#pragma once

#include "automation/playlist_files.hpp"
#include "base/periodic_task.hpp"
#include "library/presets.hpp"
#include "live/live_show.hpp"

namespace vitrine {

/// Keeps the playlists, and plays one of them. The default one has the empty name. Any thread may
/// call it, and failures throw a Problem. Changes take turns by the presets' `lock_names`, which is
/// let go while a worker is waited for.
class PlaylistPlayer {
public:
    PlaylistPlayer(DataFolder& folder, LiveShow& live, Presets& presets, History& history,
                   ChangeFeed& changes);

    /// Shows the first entry at once, if one is playing, and goes on from there.
    void start();

    bool exists(const std::string& name) const;
    Json json(const std::string& name = "") const;
    /// A list of the named ones.
    Json named_json() const;
    /// Why the playlist would show nothing, or empty text.
    std::string problem(const std::string& name) const;

    /// One that is playing stops the others.
    void replace(const std::string& name, const Json& body, Hold hold);
    /// Throws for a playlist that must stay. No rule can name it between that and its removal.
    using RemovalCheck = std::function<void(const std::string& name)>;
    void remove(const std::string& name, const RemovalCheck& check);
    /// Exchanges a playlist for the change's state.
    void exchange(Change& change, const RemovalCheck& check);

    /// Plays that one, or none. For the schedule, which says it again at every start: it holds even
    /// if it cannot be saved.
    void play(const std::optional<std::string>& name);
    /// Plays the playlist "Examples", which is made of them unless it exists. Saves nothing, so the
    /// next start plays what this one would have.
    void play_examples();
    /// `direction` is 1 or -1. With no name it steps whichever is playing. Returns the one it did.
    std::string skip(int direction, const std::string& name = "");
    void delay(double seconds);
    void set_suspended(bool suspended);

    /// The names of the playlists that have the preset.
    std::vector<std::string> naming(const std::string& preset) const;
    /// Needs `lock_names`.
    void follow_rename(const std::string& from, const std::string& to);

private:
    struct State {
        PlaylistRun run;
        std::shared_ptr<const Playlists> lists;
        std::string running;                         ///< which of them the run has
        std::map<std::size_t, std::string> skipped;  ///< why, by entry
        double noticed = 0;                          ///< a person's last change
        /// A rule has started it and no entry has come yet, so guests cannot hold it off.
        bool owes_entry = false;

        const Playlist& list(const std::string& name) const;
        Json json(const std::string& name) const;
    };
    enum class When { Now, IfDue };

    /// With people's changes noticed.
    State state() const;
    std::shared_ptr<const Playlists> lists() const;
    void publish(State state);
    /// Makes the run follow new lists. Needs `lock_names`.
    void adopt(Playlists lists, Hold hold);
    /// Sets or deletes one, and returns what undoes that, if anything need. Needs `lock_names`.
    std::optional<Change> store(const std::string& name, std::optional<Playlist> playlist,
                                Hold hold);
    void step_if_due();
    /// Returns whether an entry could be shown, if it was time for one.
    bool step(int direction, When when);
    /// False if checks must be run first.
    bool recall(const PlaylistEntry& entry, bool resuming, SlowChecks& checks);
    double tick(double now);

    DataFolder& folder_;
    LiveShow& live_;
    Presets& presets_;
    History& history_;
    ChangeFeed& changes_;
    std::atomic<bool> started_ = false;
    mutable std::mutex mutex_;  ///< guards state_, only while it is copied
    std::shared_ptr<const State> state_;
    std::optional<PeriodicTask> task_;
};

/// "the playlist", with its name if it has one.
std::string playlist_words(const std::string& name);
/// Throws a Problem (WrongValue) that names `field`, unless the preset exists.
void require_preset(Presets& presets, const std::string& name, const std::string& field);

}  // namespace vitrine

#pragma once

// The playlist, and where it stands at an instant.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"

namespace vitrine {

inline constexpr std::size_t max_playlist_entries = 2000;

struct PlaylistEntry {
    std::string preset;
    double seconds = 30;  ///< from the start of its fade to the start of the next
    double fade = 2;
    std::string transition;
    /// It lasts as long as its preset's longest video, and `seconds` if that has none.
    bool until_clip = false;
    std::string id;

    bool operator==(const PlaylistEntry&) const = default;
};

struct Playlist {
    bool playing = false;
    bool shuffle = false;
    double idle_seconds = 60;  ///< 0: a hold never ends by itself
    std::vector<PlaylistEntry> entries;

    bool operator==(const Playlist&) const = default;
};

/// Gives every entry an id. Throws a Problem that names the field at fault.
Playlist parse_playlist(const Json& json);
Json playlist_json(const Playlist& playlist);
/// Without the ids, where they can be left out.
Json stored_playlist(const Playlist& playlist);
/// The "until" of an entry or an insert.
bool read_until_clip(const Json& item, const std::string& field);

/// What an edit does to a playlist that a person's change is holding.
enum class Hold { End, Keep };

/// A playlist being played. It only chooses; the caller recalls the presets.
class PlaylistRun {
public:
    explicit PlaylistRun(std::uint64_t seed) : seed_(seed) {}

    const Playlist& playlist() const { return playlist_; }
    /// It goes on with the present entry, or with the next that is left. The end of a hold shows
    /// that entry anew.
    void replace(Playlist playlist, double now, Hold hold = Hold::End);
    /// Follows a preset's new name.
    void rename(const std::string& from, const std::string& to);

    /// A person changed the show.
    void hold(double now);
    bool held() const { return held_since_.has_value(); }
    /// No step is due before this instant.
    void delay(double until) { not_before_ = until; }
    /// While an insert is on, no step is due and the entry's time stands still.
    void set_suspended(bool suspended, double now);

    /// When the next step is due, if one is.
    std::optional<double> due() const;
    /// Moves to the next entry, or with -1 the one before, ends a hold, and returns the entry's
    /// index. The list must not be empty.
    std::size_t step(int direction, double now);
    std::optional<std::size_t> index() const;
    /// How long the present entry's longest video lasts.
    void set_clip_seconds(double seconds) { clip_seconds_ = seconds; }

private:
    void deal();
    /// The present entry and those that follow it in this round.
    std::vector<std::size_t> rest_of_round() const;

    Playlist playlist_;
    std::uint64_t seed_;
    std::vector<std::size_t> order_;  ///< of this round
    std::optional<std::size_t> place_;
    bool waiting_ = false;  ///< the entry at that place is yet to be shown
    double began_ = 0;
    double clip_seconds_ = 0;
    std::optional<double> held_since_;
    std::optional<double> suspended_since_;
    double not_before_ = 0;
};

}  // namespace vitrine

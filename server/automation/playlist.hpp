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

    bool operator==(const PlaylistEntry&) const = default;
};

struct Playlist {
    bool playing = false;
    bool shuffle = false;
    double idle_seconds = 60;  ///< 0: a hold never ends by itself
    std::vector<PlaylistEntry> entries;

    bool operator==(const Playlist&) const = default;
};

/// Throws a Problem that names the field at fault.
Playlist parse_playlist(const Json& json);
Json playlist_json(const Playlist& playlist);

/// A playlist being played. It only chooses; the caller recalls the presets.
class PlaylistRun {
public:
    explicit PlaylistRun(std::uint64_t seed) : seed_(seed) {}

    const Playlist& playlist() const { return playlist_; }
    /// An edit that leaves the present entry in the list does not interrupt it.
    void replace(Playlist playlist, double now);
    /// Follows a preset's new name.
    void rename(const std::string& from, const std::string& to);

    /// A person changed the show.
    void hold(double now);
    bool held() const { return held_since_.has_value(); }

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

    Playlist playlist_;
    std::uint64_t seed_;
    std::vector<std::size_t> order_;  ///< of this round
    std::optional<std::size_t> place_;
    double began_ = 0;
    double clip_seconds_ = 0;
    std::optional<double> held_since_;
};

}  // namespace vitrine

#pragma once

// playlist.json holds the default playlist, and playlists.json the named ones.

#include "automation/playlist.hpp"
#include "store/data_folder.hpp"

namespace vitrine {

inline constexpr std::size_t max_named_playlists = 100;

/// By name. The default one has the empty name, and is always there. At most one is playing.
using Playlists = std::map<std::string, Playlist>;

/// A file that cannot be read is logged, and counts as empty.
Playlists load_playlists(DataFolder& folder);
/// Writes the files that differ. Throws a Problem (NoStorage).
void save_playlists(DataFolder& folder, const Playlists& before, const Playlists& after);

}  // namespace vitrine

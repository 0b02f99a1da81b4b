#pragma once

#include <string_view>

namespace vitrine::artwork {

inline constexpr int sky_side = 1024;
inline constexpr int tiles_side = 2048;
inline constexpr int tiles_index = 6;

/// A JPEG file with its rows in GL's order: 0 to 5 are the sky's faces, then come the tiles.
std::string_view file(int index);

}  // namespace vitrine::artwork

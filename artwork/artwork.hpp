#pragma once

#include <string_view>

namespace vitrine::artwork {

inline constexpr int sky_side = 1024;
inline constexpr int fine_sky_side = 2 * sky_side;
inline constexpr int tiles_side = 2048;
inline constexpr int fine_sky_index = 6;
inline constexpr int tiles_index = 12;

/// A JPEG file with its rows in GL's order: the sky's six faces, the fine sky's, and the tiles.
std::string_view file(int index);

}  // namespace vitrine::artwork

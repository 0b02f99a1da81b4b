#pragma once

#include <cstdint>
#include <vector>

#include "loaders/shader/channel.hpp"

namespace vitrine {

/// Bytes for a texture, with the picture's top row first.
struct Texels {
    int width = 0;
    int height = 0;
    int depth = 1;
    int components = 4;  ///< or 1, which reads as red
    std::vector<std::uint8_t> bytes;
};

/// Of the size and kind that Shadertoy's has, and the same in every run. Needs no GL.
Texels stand_in_texels(StandIn kind);

/// Latin-1 in 16 rows of 16 cells. Red is the glyph, alpha the distance from its outline in cells
/// plus a half, and green and blue the way in which that grows.
Texels font_texels();

}  // namespace vitrine

#pragma once

#include "artwork/painter/noise.hpp"

// The evening's light, in linear RGB. Directions are unit vectors.

namespace vitrine::artwork {

/// 20 degrees to the right of ahead, and 5.5 above the horizon.
inline constexpr vec3 sun{0.34045F, 0.09585F, -0.93537F};
inline constexpr vec3 sunlight{4.2F, 1.85F, 0.6F};

/// The air alone, with no sun and no clouds.
vec3 clear_sky(vec3 direction);

/// The light from the whole sky that a surface facing this way gives back, were it white.
vec3 skylight(vec3 normal);

/// Air, sun and clouds. A reflection can do with fewer `octaves` of billows.
vec3 heavens(vec3 direction, int octaves);

}  // namespace vitrine::artwork

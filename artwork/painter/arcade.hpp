#pragma once

#include <optional>

#include "artwork/painter/noise.hpp"

// A ring of columns and arches round the origin, with a lantern in each arch. Lengths are metres,
// and the floor is at y = 0.

namespace vitrine::artwork {

inline constexpr float arcade_radius = 12;

/// The light that comes back along a ray from within the ring, if it meets the arcade.
std::optional<vec3> arcade_color(vec3 origin, vec3 direction);

/// How much of the sun reaches a place, from 0 to 1.
float arcade_sunshine(vec3 at);

/// How much of the sky a surface sees past the stone near it, from 0 to 1.
float arcade_openness(vec3 at, vec3 normal);

}  // namespace vitrine::artwork

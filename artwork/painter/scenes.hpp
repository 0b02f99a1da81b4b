#pragma once

#include "artwork/painter/mountains.hpp"

// Both give linear light, from 0 to 1.

namespace vitrine::artwork {

/// What is seen along a unit direction from a terrace on a mountain lake, at sunset.
vec3 sky(const Mountains& mountains, vec3 direction);

/// A wall of glazed tiles. It repeats with period 1 both ways.
vec3 tiles(vec2 at);

}  // namespace vitrine::artwork

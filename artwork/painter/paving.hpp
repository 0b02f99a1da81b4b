#pragma once

#include "artwork/painter/noise.hpp"

namespace vitrine::artwork {

inline constexpr float terrace_radius = 12.6F;

/// The share of light that the terrace's inlaid marble gives back, in metres from its middle.
vec3 paving(vec2 at);

}  // namespace vitrine::artwork

#pragma once

#include "image/picture.hpp"

namespace vitrine {

inline constexpr int axes_side = 64;

// No side of what these return is longer than `max_side`.
Environment sky_environment(int max_side);
Environment axes_environment(int max_side);
Picture tiles_picture(int max_side);

}  // namespace vitrine

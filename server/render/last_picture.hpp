#pragma once

#include "render/surface.hpp"

namespace vitrine {

/// What a display shows when no effect at all can be: a quiet gradient, which needs no effect, no
/// file and no shader.
void draw_last_picture(const Surface& target);

}  // namespace vitrine

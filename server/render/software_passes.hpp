#pragma once

// The commonest passes, for a software renderer. Its textures lie in ordinary memory, and copying
// them out, through a plain loop and back takes a fraction of the time of any shader.

#include "render/surface.hpp"

namespace vitrine {

void software_mix(const Surface& from, const Surface& to, double amount, const Surface& result);
/// Lays `part` of a layer over `area` of the canvas, which has its size.
void software_over(const Surface& layer, const PixelRect& part, const Surface& canvas,
                   const PixelRect& area);
void software_stretch(const Surface& from, const PixelRect& area, const Surface& to);

}  // namespace vitrine

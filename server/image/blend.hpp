#pragma once

// Pictures combined by the processor, in place.

#include "image/picture.hpp"

namespace vitrine {

/// Dissolves `picture` by `amount`, from 0 to 1, into `other`, which has its size.
void mix_into(Picture& picture, PictureView other, double amount);

/// Lays `layer` over `picture`, which has its size.
void lay_over(Picture& picture, PictureView layer);

/// Fills `part` with what lies from (x, y) on in `source`, were that stretched to `size` by linear
/// interpolation.
void stretch_into(Picture& part, PictureView source, PictureSize size, int x, int y);

}  // namespace vitrine

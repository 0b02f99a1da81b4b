#pragma once

#include <vector>

#include "image/picture.hpp"

namespace vitrine {

/// Averages by area where it shrinks, and interpolates where it grows. Streams scale every frame,
/// for which stb_image_resize is several times too slow.
Picture scale_picture(PictureView picture, int width, int height);

/// The size of the same proportions with no side over `max_side`; never larger than `size`.
PictureSize fit_within(PictureSize size, int max_side);

/// Level 0 first, each next one half the size (rounded down, at least 1), down to 1x1.
std::vector<Picture> mipmaps(Picture picture);

}  // namespace vitrine

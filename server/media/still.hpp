#pragma once

#include <string_view>

#include "image/picture.hpp"

// Users' still pictures, read through libvips. Only the loader of the format that we have told from
// the content ever sees a file. Failures throw a Problem, as decode_picture's do.

namespace vitrine {

/// The upright size, from the header.
PictureSize measure_still(std::string_view bytes);

/// Upright, in sRGB by its profile if it has one, and with no side over `max_side`.
Picture decode_still(std::string_view bytes, int max_side);

/// Just large enough to cover `shown`, unless that makes a side longer than `max_side`.
Picture draw_svg(std::string_view bytes, int max_side, PictureSize shown);

}  // namespace vitrine

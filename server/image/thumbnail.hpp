#pragma once

#include "image/picture.hpp"

namespace vitrine {

/// The middle of a picture, at exactly this size.
Picture thumbnail_of(const Picture& picture, PictureSize size);
/// The same of the wall ahead and its two neighbours.
Picture thumbnail_of(const Environment& environment, PictureSize size);

}  // namespace vitrine

#pragma once

#include "image/picture.hpp"

namespace vitrine {

/// The whole picture, as large as fits in this size.
Picture thumbnail_of(const Picture& picture, PictureSize size);
/// The wall ahead and what fits of its two neighbours, at exactly this size.
Picture thumbnail_of(const Environment& environment, PictureSize size);

}  // namespace vitrine

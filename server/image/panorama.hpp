#pragma once

#include "image/picture.hpp"

namespace vitrine {

/// From an equirectangular picture whose centre lies along -z and whose right half is toward +x.
Environment panorama_environment(PictureView panorama, int side);

}  // namespace vitrine

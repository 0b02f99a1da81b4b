#pragma once

#include <cstddef>
#include <cstdint>

// Both work in place, on `count` pixels.

namespace vitrine {

/// Linear light, of 3 channels or 4 with alpha, to RGBA8 in sRGB. Light up to a half is kept, and
/// all above it is eased into what is left. The curve is the same for every file, so that six faces
/// meet without a seam.
std::uint8_t* tone_map(float* light, int channels, std::size_t count);

void premultiply(std::uint8_t* rgba, std::size_t count);

}  // namespace vitrine

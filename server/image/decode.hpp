#pragma once

#include <string_view>

#include "image/picture.hpp"

namespace vitrine {

inline constexpr std::size_t max_picture_bytes = std::size_t{128} << 20;
/// A panorama of 16384 x 8192 just fits.
inline constexpr std::int64_t max_picture_pixels = std::int64_t{1} << 27;
inline constexpr int max_picture_side = 65535;

/// Throws a Problem (TooLarge) for a file of more than max_picture_bytes.
void check_picture_bytes(std::uintmax_t size);

/// Reads JPEG, PNG, BMP, TGA or Radiance HDR with stb_image, in this process: for the pictures that
/// are part of an effect, and for vitrine-media. The picture comes upright, and scaled down if a
/// side is longer than `max_side`. Throws a Problem: TooLarge past the limits above, Busy for lack
/// of memory, else WrongValue.
Picture decode_picture(std::string_view bytes, int max_side);

/// The upright size, without decoding any pixel. Throws as decode_picture does for a bad header.
PictureSize measure_picture(std::string_view bytes);

/// A way to read pictures, with the contracts of the two functions above.
struct PictureDecoder {
    PictureSize (*measure)(std::string_view bytes) = measure_picture;
    Picture (*decode)(std::string_view bytes, int max_side) = decode_picture;
};

}  // namespace vitrine

#pragma once

#include "image/picture.hpp"

namespace vitrine {

/// Where a pixel (x, y) is taken from: x and y are exchanged first, then counted backwards.
struct Turn {
    bool exchange = false;
    bool reverse_x = false;
    bool reverse_y = false;
};

inline constexpr Turn half_turn{.reverse_x = true, .reverse_y = true};
inline constexpr Turn clockwise_turn{.exchange = true, .reverse_x = true};

/// From a file's rows, top down, to an upright Picture's. `orientation` is EXIF's, 1 to 8.
Turn upright_turn(int orientation);

inline PictureSize turned_size(PictureSize size, Turn turn) {
    return turn.exchange ? PictureSize{size.height, size.width} : size;
}

Picture turn_picture(PictureView picture, Turn turn);
void turn_picture_into(PictureView picture, Turn turn, std::uint8_t* pixels);

/// The part of this size whose bottom left pixel is (left, bottom).
Picture crop_picture(PictureView picture, int left, int bottom, PictureSize size);

}  // namespace vitrine

#include "image/arrange.hpp"

#include <cstring>

namespace vitrine {

Picture turn_picture(PictureView picture, Turn turn) {
    Picture result = turn.exchange ? blank_picture(picture.height, picture.width)
                                   : blank_picture(picture.width, picture.height);
    std::ptrdiff_t step_x = turn.reverse_x ? -4 : 4;
    std::ptrdiff_t step_y = (turn.reverse_y ? -4 : 4) * picture.width;
    if (turn.exchange) std::swap(step_x, step_y);
    const std::uint8_t* origin =
        picture.at(turn.reverse_x ? picture.width - 1 : 0, turn.reverse_y ? picture.height - 1 : 0);
    for (int y = 0; y < result.height; ++y) {
        std::uint8_t* row = result.at(0, y);
        for (int x = 0, width = result.width; x < width; ++x) {
            std::memcpy(row + x * 4, origin + (y * step_y + x * step_x), 4);
        }
    }
    return result;
}

Picture crop_picture(PictureView picture, int left, int bottom, PictureSize size) {
    Picture result = blank_picture(size.width, size.height);
    for (int y = 0; y < size.height; ++y) {
        std::memcpy(result.at(0, y), picture.at(left, bottom + y), size.width * 4);
    }
    return result;
}

}  // namespace vitrine

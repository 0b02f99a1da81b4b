#include "image/arrange.hpp"

#include <cstring>

namespace vitrine {

Turn upright_turn(int orientation) {
    constexpr Turn turns[] = {
        {false, false, true}, {false, true, true}, {false, true, false}, {false, false, false},
        {true, true, false},  {true, true, true},  {true, false, true},  {true, false, false},
    };
    return turns[orientation - 1];
}

Picture turn_picture(PictureView picture, Turn turn) {
    const auto [width, height] = turned_size({picture.width, picture.height}, turn);
    Picture result = blank_picture(width, height);
    turn_picture_into(picture, turn, result.pixels.data());
    return result;
}

void turn_picture_into(PictureView picture, Turn turn, std::uint8_t* pixels) {
    const auto [width, height] = turned_size({picture.width, picture.height}, turn);
    std::ptrdiff_t step_x = turn.reverse_x ? -4 : 4;
    std::ptrdiff_t step_y = (turn.reverse_y ? -4 : 4) * picture.width;
    if (turn.exchange) std::swap(step_x, step_y);
    const std::uint8_t* origin =
        picture.at(turn.reverse_x ? picture.width - 1 : 0, turn.reverse_y ? picture.height - 1 : 0);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x, pixels += 4) {
            std::memcpy(pixels, origin + (y * step_y + x * step_x), 4);
        }
    }
}

Picture crop_picture(PictureView picture, int left, int bottom, PictureSize size) {
    Picture result = blank_picture(size.width, size.height);
    for (int y = 0; y < size.height; ++y) {
        std::memcpy(result.at(0, y), picture.at(left, bottom + y), size.width * 4);
    }
    return result;
}

}  // namespace vitrine

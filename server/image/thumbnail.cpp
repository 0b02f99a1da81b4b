#include "image/thumbnail.hpp"

#include <algorithm>
#include <cmath>

#include "image/arrange.hpp"
#include "image/scale.hpp"

namespace vitrine {
namespace {

Picture middle_of(const Picture& picture, PictureSize size) {
    const auto [width, height] = size;
    const double scale = std::min(static_cast<double>(picture.width) / width,
                                  static_cast<double>(picture.height) / height);
    const PictureSize part{std::max(1, static_cast<int>(width * scale)),
                           std::max(1, static_cast<int>(height * scale))};
    return scale_picture(crop_picture(picture, (picture.width - part.width) / 2,
                                      (picture.height - part.height) / 2, part),
                         width, height);
}

}  // namespace

Picture thumbnail_of(const Picture& picture, PictureSize size) {
    const double scale = std::min(static_cast<double>(size.width) / picture.width,
                                  static_cast<double>(size.height) / picture.height);
    const auto scaled = [scale](int side) {
        return std::max(1, static_cast<int>(std::lround(side * scale)));
    };
    return scale_picture(picture, scaled(picture.width), scaled(picture.height));
}

Picture thumbnail_of(const Environment& environment, PictureSize size) {
    const int side = environment[0].width;
    Picture strip = blank_picture(3 * side, side);
    int left = 0;
    for (const int face : {0, 5, 1}) {
        for (int y = 0; y < side; ++y) {
            std::copy_n(environment[face].at(0, y), side * 4, strip.at(left, y));
        }
        left += side;
    }
    return middle_of(turn_picture(strip, half_turn), size);
}

}  // namespace vitrine

#include "image/thumbnail.hpp"

#include <algorithm>

#include "image/arrange.hpp"
#include "image/scale.hpp"

namespace vitrine {

Picture thumbnail_of(const Picture& picture, PictureSize size) {
    const auto [width, height] = size;
    const double scale = std::min(static_cast<double>(picture.width) / width,
                                  static_cast<double>(picture.height) / height);
    const PictureSize part{std::max(1, static_cast<int>(width * scale)),
                           std::max(1, static_cast<int>(height * scale))};
    return scale_picture(crop_picture(picture, (picture.width - part.width) / 2,
                                      (picture.height - part.height) / 2, part),
                         width, height);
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
    return thumbnail_of(turn_picture(strip, half_turn), size);
}

}  // namespace vitrine

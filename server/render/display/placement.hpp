#pragma once

// Where a picture lies in a window: turned, then as large as fits, in the middle.

#include <algorithm>
#include <array>
#include <cmath>

#include "image/picture.hpp"

namespace vitrine {

inline PictureSize turned(PictureSize size, int degrees) {
    return degrees % 180 == 0 ? size : PictureSize{size.height, size.width};
}

struct Placement {
    int x = 0;
    int y = 0;
    PictureSize size;
};

inline Placement place(PictureSize picture, int degrees, PictureSize window) {
    const PictureSize shown = turned(picture, degrees);
    const double scale =
        std::min(1.0 * window.width / shown.width, 1.0 * window.height / shown.height);
    const auto scaled = [scale](int side) {
        return std::max(1, static_cast<int>(std::lround(side * scale)));
    };
    const PictureSize size{scaled(shown.width), scaled(shown.height)};
    return {(window.width - size.width) / 2, (window.height - size.height) / 2, size};
}

/// From a window's pixel to 0 to 1 across the picture, both from the top left.
inline std::array<double, 2> picture_point(const Placement& at, int degrees, double x, double y) {
    std::array<double, 2> point{(x - at.x) / at.size.width, (y - at.y) / at.size.height};
    for (int turn = 0; turn < degrees; turn += 90) {
        point = {point[1], 1 - point[0]};
    }
    return point;
}

}  // namespace vitrine

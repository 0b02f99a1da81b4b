#include "image/qr_picture.hpp"

#include <algorithm>
#include <cmath>

namespace vitrine {

Picture qr_picture(std::string_view modules, int side) {
    constexpr int quiet_zone = 4;
    if (modules.empty()) return blank_picture(side, side);
    const auto count = static_cast<int>(std::sqrt(modules.size()));
    side = std::max(side, count + 2 * quiet_zone);
    const int scale = side / (count + 2 * quiet_zone), margin = (side - count * scale) / 2;
    Picture picture = blank_picture(side, side);
    std::ranges::fill(picture.pixels, 255);
    for (int y = 0; y < count * scale; ++y) {
        for (int x = 0; x < count * scale; ++x) {
            if (modules[y / scale * count + x / scale] != '1') continue;
            std::fill_n(picture.at(margin + x, side - 1 - margin - y), 3, 0);
        }
    }
    return picture;
}

}  // namespace vitrine

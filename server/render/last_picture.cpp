#include "render/last_picture.hpp"

#include <array>
#include <cmath>

namespace vitrine {

void draw_last_picture(const Surface& target) {
    constexpr int side = 32;
    constexpr std::array<double, 3> deep{14, 22, 56};
    constexpr std::array<double, 3> light{30, 96, 120};
    Picture picture = blank_picture(side, side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            for (std::size_t channel = 0; channel < 3; ++channel) {
                picture.at(x, y)[channel] = static_cast<std::uint8_t>(
                    std::lerp(light[channel], deep[channel], (x + 2.0 * y) / (3 * side)));
            }
            picture.at(x, y)[3] = 255;
        }
    }
    Surface small;
    small.resize({side, side});
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE,
                    picture.pixels.data());
    blit(small, target);
}

}  // namespace vitrine

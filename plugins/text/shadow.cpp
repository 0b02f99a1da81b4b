#include "shadow.hpp"

#include <algorithm>
#include <cmath>

namespace {

using Plane = std::vector<std::uint8_t>;

/// The mean of each value and the `radius` on either side in its row, with rows made columns.
Plane blur_and_turn(const Plane& plane, int width, int height, int radius) {
    Plane turned(plane.size());
    const std::uint32_t share = (1U << 24) / (2 * radius + 1);
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* row = &plane[static_cast<std::size_t>(y) * width];
        std::uint32_t sum = 0;
        for (int x = -radius; x < width; ++x) {
            if (x + radius < width) sum += row[x + radius];
            if (x > radius) sum -= row[x - radius - 1];
            if (x < 0 || sum == 0) continue;
            turned[static_cast<std::size_t>(x) * height + y] = (sum * share + (1U << 23)) >> 24;
        }
    }
    return turned;
}

}  // namespace

Shadow::Shadow(double font_size, double strength)
    : radius_(static_cast<int>(std::ceil(0.04 * font_size))),
      drop_(static_cast<int>(std::ceil(0.025 * font_size))),
      strength_(static_cast<float>(strength)) {}

void Shadow::add_to(std::vector<std::uint8_t>& pixels, glm::ivec2 size) const {
    if (strength_ <= 0) return;
    Plane plane(pixels.size() / 4);
    for (std::size_t i = 0; i < plane.size(); ++i) {
        plane[i] = pixels[4 * i + 3];
    }
    // Two box blurs are close enough to a bell.
    for (int pass = 0; pass < 2; ++pass) {
        plane = blur_and_turn(plane, size.x, size.y, radius_);
        plane = blur_and_turn(plane, size.y, size.x, radius_);
    }
    const std::size_t above = static_cast<std::size_t>(drop_) * size.x;
    for (std::size_t i = 0; i + above < plane.size(); ++i) {
        if (plane[i + above] == 0) continue;
        // Blurring leaves little of a thin stroke, so what is faint is darkened most.
        const float open = 1 - static_cast<float>(plane[i + above]) / 255;
        std::uint8_t& alpha = pixels[4 * i + 3];
        alpha += static_cast<std::uint8_t>(strength_ * (1 - open * open) * (255 - alpha));
    }
}

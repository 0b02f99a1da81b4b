#include "image/light.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace vitrine {

std::uint8_t* tone_map(float* light, int channels, std::size_t count) {
    constexpr float knee = 0.5F;
    constexpr int steps = 16384;
    std::vector<std::uint8_t> srgb(steps + 1);
    for (int i = 0; i <= steps; ++i) {
        const double level = static_cast<double>(i) / steps;
        srgb[i] = std::lround(
            255 * (level <= 0.0031308 ? 12.92 * level : 1.055 * std::pow(level, 1 / 2.4) - 0.055));
    }
    // A file may hold negative light, and what is not a number.
    const auto unit = [](float level) { return level > 0 ? std::min(level, 1.0F) : 0; };
    auto* rgba = reinterpret_cast<std::uint8_t*>(light);
    for (std::size_t i = 0; i < count; ++i, light += channels) {
        const float alpha = channels == 4 ? unit(light[3]) : 1;
        for (int c = 0; c < 3; ++c) {
            float level = light[c];
            if (level > knee) level = 1 - (1 - knee) * (1 - knee) / (level + 1 - 2 * knee);
            rgba[4 * i + c] = srgb[static_cast<int>(unit(level) * steps)];
        }
        rgba[4 * i + 3] = std::lround(alpha * 255);
    }
    return rgba;
}

void premultiply(std::uint8_t* rgba, std::size_t count) {
    for (; count > 0; --count, rgba += 4) {
        if (rgba[3] == 255) continue;
        for (int c = 0; c < 3; ++c) {
            rgba[c] = (rgba[c] * rgba[3] + 127) / 255;
        }
    }
}

}  // namespace vitrine

#include "brushes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace fluid {

std::vector<Brush> jets_at(double clock, glm::vec2 extent) {
    constexpr double lifetime = 7;
    constexpr float pi = std::numbers::pi_v<float>;
    const int axis = extent.x >= extent.y ? 0 : 1;
    const int count = std::min(static_cast<int>(std::lround(2.4F * extent[axis])), 32);
    std::vector<Brush> jets;
    for (int jet = 0; jet < count; ++jet) {
        const double lives = clock / lifetime + 0.618034 * jet;
        const auto life = static_cast<std::int64_t>(std::floor(lives));
        const auto age = static_cast<float>(lives - std::floor(lives));
        std::mt19937 random(static_cast<std::uint32_t>(life * 32 + jet));
        const auto chance = [&] { return static_cast<float>(random() >> 8) / 8388608.0F - 1; };

        // Each has a stretch of the longer side to itself, so that no part stays still for long.
        glm::vec2 start;
        start[axis] = ((2 * jet + 1 + chance()) / count - 1) * extent[axis];
        start[1 - axis] = 0.85F * chance();
        glm::vec2 inward = -start;
        inward[axis] /= extent[axis];
        const float heading = std::atan2(inward.y, inward.x) + 1.3F * chance();
        const float turned = heading + 1.6F * chance() * (age - 0.5F);
        const glm::vec2 direction(std::cos(turned), std::sin(turned));
        jets.push_back({.place = start + 1.1F * (age - 0.4F) * direction,
                        .velocity = 0.55F * direction,
                        .radius = 0.27F + 0.07F * chance(),
                        .strength = std::pow(std::sin(pi * age), 2.0F),
                        .ink = static_cast<int>((life + jet) & 3)});
    }
    return jets;
}

}  // namespace fluid

#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <glm/glm.hpp>

namespace vitrine::artwork {

using glm::mix;
using glm::smoothstep;
using glm::vec2;
using glm::vec3;

inline constexpr float pi = 3.14159265F;

inline float saturate(float value) {
    return glm::clamp(value, 0.0F, 1.0F);
}

/// The unit vector at an angle.
inline vec2 heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// Turns by the angle of a unit vector.
inline vec2 turned(vec2 p, vec2 by) {
    return {p.x * by.x - p.y * by.y, p.x * by.y + p.y * by.x};
}

/// From 0 to 1, and unrelated for each pair of numbers.
inline float chance(int x, int y) {
    std::uint32_t bits = x * 0x9e3779b1U ^ y * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return static_cast<float>(bits >> 8) / (1 << 24);
}

inline constexpr int lattice_side = 64;
inline const auto lattice_slopes = []() noexcept {
    std::array<vec2, lattice_side * lattice_side> slopes{};
    for (int i = 0; i < lattice_side * lattice_side; ++i) {
        slopes[i] = 2.0F * vec2(chance(i, 1), chance(i, 2)) - 1.0F;
    }
    return slopes;
}();

/// Gradient noise, mostly within 0.5 of zero. It repeats at `period`, a power of two.
inline float noise(vec2 p, int period = lattice_side) {
    const int mask = std::min(period, lattice_side) - 1;
    const int x = static_cast<int>(p.x) - (p.x < 0), y = static_cast<int>(p.y) - (p.y < 0);
    const float u = p.x - x, v = p.y - y;
    const auto corner = [&](int i, int j) {
        const vec2 slope = lattice_slopes[((y + j) & mask) * lattice_side + ((x + i) & mask)];
        return slope.x * (u - i) + slope.y * (v - j);
    };
    const auto blend = [](float from, float to, float t) {
        return from + (to - from) * (t * t * (3 - 2 * t));
    };
    return blend(blend(corner(0, 0), corner(1, 0), u), blend(corner(0, 1), corner(1, 1), u), v);
}

/// About twice as fine, and turned so that the octaves' lattices never line up.
inline vec2 next_octave(vec2 p) {
    return turned(p, {1.62F, 1.23F}) + 17.3F;
}

inline float fractal(vec2 p, int octaves, float gain = 0.5F) {
    float sum = 0, weight = 1;
    for (; octaves > 0; --octaves, weight *= gain, p = next_octave(p)) {
        sum += weight * noise(p);
    }
    return sum;
}

}  // namespace vitrine::artwork

#pragma once

#include <cmath>
#include <glm/vec4.hpp>

namespace vitrine {

/// `distance` wrapped at the period of "vitrine/noise.glsl", so that a float holds it finely.
inline float noise_phase(double distance) {
    constexpr double period = 256;
    return static_cast<float>(distance - period * std::floor(distance / period));
}

/// Four such phases, which move at about 1, 0.6, 1.4 and 2.7 times the pace of `distance`. The
/// ratios are irrational, so a picture that is made of two or more never comes round again.
inline glm::vec4 drift(double distance) {
    return {noise_phase(distance + 0.37), noise_phase(0.6180339887498949 * distance + 71.6),
            noise_phase(1.4142135623730951 * distance + 133.2),
            noise_phase(2.718281828459045 * distance + 201.8)};
}

}  // namespace vitrine

#include "artwork/painter/air.hpp"

namespace vitrine::artwork {
namespace {

/// 1 toward the sun and 0 away from it.
float sunward(vec3 direction) {
    return saturate(0.5F + 0.5F * glm::dot(direction, sun));
}

/// The distance to a layer that curves with the Earth; all lengths here are kilometres.
float distance_to_layer(vec3 direction, float height) {
    constexpr float earth = 900;
    const float rise = earth * direction.y;
    return std::sqrt(rise * rise + height * (2 * earth + height)) - rise;
}

vec3 with_cirrus(vec3 behind, vec3 direction) {
    const float distance = distance_to_layer(direction, 8);
    vec2 p = turned(vec2(direction.x, direction.z) * distance, heading(0.9F));
    const float patch = smoothstep(-0.1F, 0.45F, fractal(p * 0.06F + 3.0F, 2));
    if (patch == 0) return behind;
    p.y += 2.2F * fractal(p * 0.11F, 4);
    const float wisps = smoothstep(-0.25F, 0.7F, fractal(p * vec2(0.09F, 0.6F), 6, 0.62F));
    const vec3 color =
        mix(vec3(0.95F, 0.5F, 0.48F), vec3(2.2F, 1.35F, 0.7F), std::pow(sunward(direction), 8.0F));
    return mix(behind, color, 0.4F * patch * wisps * std::exp(-distance / 90));
}

/// How far the clouds hang down: heaps of rounded billows. Below zero the sky is clear.
float cloud_depth(vec2 p, float cover, int octaves) {
    float sum = cover, weight = 0.5F;
    for (p *= 0.85F; octaves > 0; --octaves, weight *= 0.56F, p = next_octave(p)) {
        sum += weight * (std::abs(noise(p)) * 2 - 0.36F);
    }
    return sum;
}

/// The low sun lights them from below, so each billow shades those behind it.
vec3 with_clouds(vec3 behind, vec3 direction, int octaves) {
    const float distance = distance_to_layer(direction, 2.6F);
    vec2 p = vec2(direction.x, direction.z) * distance + vec2(41, 12);
    const auto cover_at = [&](vec2 at) {
        const float clearing = smoothstep(0.9965F, 1.0F, sunward(direction));
        return 0.95F * fractal(at * vec2(0.2F, 0.27F), 2) + 0.07F - 0.3F * clearing;
    };
    const float cover = cover_at(p);
    if (cover < -0.4F) return behind;
    p += 0.3F * vec2(noise(p * 0.9F), noise(p * 0.9F + 31.0F));
    if (distance > 12) octaves = std::min(octaves, 5);
    const float depth = cloud_depth(p, cover, octaves);
    if (depth < 0) return behind;

    const vec2 to_sun(sun.x, sun.z);
    const float cover_slope = cover_at(p + to_sun) - cover_at(p);
    float shade = 0, reach = 0.04F;
    for (int step = 0; step < 4; ++step, reach *= 2.6F) {
        const float ahead = cloud_depth(p + reach * to_sun, cover + cover_slope * reach,
                                        std::max(octaves - step - 1, 2));
        shade += std::max(ahead - 0.72F * depth, 0.0F) * 5.2F;
    }
    const float near_sun = std::pow(sunward(direction), 7.0F);
    const float thin = std::exp(-7 * depth);
    const vec3 lit = mix(vec3(1.9F, 0.8F, 0.36F), vec3(3.0F, 1.05F, 0.22F), near_sun);
    const vec3 shadow = mix(vec3(0.12F, 0.11F, 0.22F), vec3(0.17F, 0.085F, 0.13F), near_sun);
    const vec3 color = shadow + lit * glm::exp(-shade * vec3(0.8F, 1.05F, 1.0F)) *
                                    (0.6F + thin * (0.3F + 1.2F * near_sun * near_sun));
    return mix(behind, color, smoothstep(0.0F, 0.13F, depth) * std::exp(-distance / 90));
}

}  // namespace

vec3 clear_sky(vec3 direction) {
    const float up = std::max(direction.y, 0.0F);
    const float toward = sunward(direction);
    const float warm = toward * toward * toward;
    const vec3 high =
        mix(vec3(0.018F, 0.065F, 0.24F), vec3(0.09F, 0.36F, 0.62F), std::exp(-3 * up));
    const vec3 low = mix(vec3(1.15F, 0.55F, 0.42F), vec3(2.1F, 0.68F, 0.1F), warm);
    const float from_sun = glm::distance(direction, sun);
    return mix(high, low, std::exp(-up * (4.2F + 16 * up))) +
           vec3(1.2F, 0.5F, 0.06F) * std::exp(-7 * from_sun) +
           vec3(2.6F, 1.6F, 0.55F) * std::exp(-22 * from_sun);
}

vec3 skylight(vec3 normal) {
    const float toward = sunward(normal);
    return vec3(0.13F, 0.16F, 0.28F) * (0.85F + 0.45F * normal.y) +
           vec3(0.42F, 0.2F, 0.06F) * toward * toward;
}

vec3 heavens(vec3 direction, int octaves) {
    const float disk = 1 - smoothstep(0.014F, 0.017F, glm::distance(direction, sun));
    const vec3 air = clear_sky(direction) + disk * vec3(40, 28, 14);
    return with_clouds(octaves > 4 ? with_cirrus(air, direction) : air, direction, octaves);
}

}  // namespace vitrine::artwork

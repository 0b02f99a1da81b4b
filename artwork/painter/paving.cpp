#include "artwork/painter/paving.hpp"

namespace vitrine::artwork {
namespace {

constexpr vec3 ivory{0.8F, 0.72F, 0.6F};
constexpr vec3 teal{0.01F, 0.13F, 0.16F};
constexpr vec3 night{0.012F, 0.018F, 0.04F};
constexpr vec3 coral{0.42F, 0.09F, 0.045F};
constexpr vec3 brass{0.95F, 0.56F, 0.14F};

/// Each slab, known by two numbers, is cut from another part of the block.
vec3 marble(vec3 color, vec2 at, int ring, int slab) {
    const float cut = chance(ring, slab);
    const vec2 p = turned(at, heading(40 * cut)) * vec2(1.2F, 2.6F) + 90 * cut;
    const float cloud = fractal(p, 5, 0.6F);
    const float vein = std::exp(-34 * std::abs(cloud));
    return mix(color * (0.85F + 0.3F * cut + 0.4F * cloud), vec3(0.34F, 0.3F, 0.26F),
               vein * (color.r > 0.5F ? 0.45F : 0.13F));
}

/// A compass rose of sixteen points, each with a light and a dark side.
vec3 rose(vec2 at, float radius, float turns) {
    for (const auto& [points, length] : {std::pair{4, 1.0F}, {8, 0.86F}, {16, 0.72F}}) {
        const float nearest = std::round(turns * points);
        const vec2 p = radius * heading((turns - nearest / points) * 2 * pi);
        const float inside = (length - p.x) * 0.2F - std::abs(p.y);
        if (inside < -0.009F) continue;
        if (inside < 0) return brass;
        const vec3 dark = points == 4 ? coral : points == 8 ? teal : 0.6F * brass;
        return marble(p.y > 0 ? ivory : dark, at, points, p.y > 0);
    }
    return marble(night, at, 0, 0);
}

/// Diamonds between two families of logarithmic spirals: all of one shape, and growing outward.
vec3 spirals(vec2 at, float radius, float turns) {
    constexpr int arms = 36;
    const float out = std::log(radius / 1.25F) * arms / (2 * pi) * 0.8F;
    const vec2 grid(out + turns * arms, out - turns * arms);
    const vec2 from_joint = 0.5F - glm::abs(glm::fract(grid) - 0.5F);
    if (std::min(from_joint.x, from_joint.y) < 0.022F) return brass;
    const int left = static_cast<int>(std::floor(grid.x));
    const int right = static_cast<int>(std::floor(grid.y));
    const int ring = left + right;
    const vec3 color = ring % 2 == 0   ? (ring < 11 || ring == 18 ? ivory : night)
                       : ring % 8 == 5 ? coral
                                       : teal;
    return marble(color, at, ring, (left + 2 * arms) % arms);
}

}  // namespace

vec3 paving(vec2 at) {
    const float radius = glm::length(at);
    const float turns = std::atan2(at.y, at.x) / (2 * pi);
    for (const float line : {1.05F, 1.25F}) {
        if (std::abs(radius - line) < 0.012F) return brass;
    }
    if (radius < 1.05F) return rose(at, radius, turns);
    if (radius < 1.25F) {
        const float tooth = std::abs(glm::fract(turns * 48) - 0.5F) * 0.4F;
        return marble(radius - 1.05F < tooth ? coral : ivory, at, 1, 1);
    }
    if (radius < 10.4F) return spirals(at, radius, turns);
    return marble(radius < 11.1F ? night : ivory, at, 2, 2);
}

}  // namespace vitrine::artwork

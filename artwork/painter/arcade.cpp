#include "artwork/painter/arcade.hpp"

#include "artwork/painter/air.hpp"

// The shapes are distance fields, found by sphere tracing (Hart, 1996).

namespace vitrine::artwork {
namespace {

constexpr int bays = 18;
constexpr float bay_angle = 2 * pi / bays;
constexpr float half_bay = arcade_radius * bay_angle / 2;
constexpr float half_thickness = 0.45F;
constexpr float springing = 4.05F;
constexpr float arcade_top = springing + half_bay + 0.4F;
constexpr float lantern_height = 5.15F;

/// A place in the ring's own terms: x from the middle of its bay (either way), y up, z outward.
vec3 in_bay(vec3 at) {
    const float turns = std::atan2(at.x, -at.z) / bay_angle;
    return {std::abs(turns - std::floor(turns + 0.5F)) * 2 * half_bay, at.y,
            glm::length(vec2(at.x, at.z)) - arcade_radius};
}

template <typename Vector>
float box(Vector p, Vector half_size) {
    const Vector out = glm::abs(p) - half_size;
    float inside = out[0];
    for (int i = 1; i < Vector::length(); ++i) {
        inside = std::max(inside, out[i]);
    }
    return inside < 0 ? inside : glm::length(glm::max(out, 0.0F));
}

float column_distance(vec3 p) {
    const float out = glm::length(vec2(p.x, p.z));
    if (out > 0.8F) return out - 0.6F;
    const auto ring = [&](float height, float radius, float thickness) {
        return glm::length(vec2(std::max(out - radius, 0.0F), p.y - height)) - thickness;
    };
    const auto slab = [&](float height, float half_width, float half_height) {
        return box(p - vec3(0, height, 0), vec3(half_width, half_height, half_width)) - 0.012F;
    };
    const float bell = smoothstep(3.45F, 4.1F, p.y);
    const float flutes = p.y < 3.45F ? 0.009F * std::cos(14 * std::atan2(p.z, p.x)) : 0;
    const float radius = 0.215F - 0.0032F * p.y * p.y + 0.17F * bell * bell + flutes;
    return std::min({std::max(0.85F * (out - radius), p.y - springing), slab(0.06F, 0.38F, 0.06F),
                     slab(0.32F, 0.3F, 0.25F), slab(0.58F, 0.335F, 0.025F),
                     ring(0.67F, 0.23F, 0.06F), ring(0.77F, 0.21F, 0.04F),
                     ring(3.45F, 0.18F, 0.035F), slab(springing - 0.06F, 0.32F, 0.055F)});
}

float arch_distance(vec3 p) {
    const float out = glm::length(vec2(p.x, p.y - springing)) - half_bay;
    const float band = box(vec2(out + 0.08F, p.z), vec2(0.15F, 0.22F));
    const float lip = box(vec2(out - 0.08F, p.z), vec2(0.035F, 0.28F));
    const float keystone = box(p - vec3(0, springing + half_bay - 0.03F, 0),
                               vec3(0.12F + 0.1F * saturate(out + 0.3F), 0.25F, 0.32F));
    return std::max(std::min({band, lip, keystone}) - 0.012F, springing - p.y);
}

float lantern_distance(vec3 p) {
    p.y -= lantern_height;
    const float out = glm::length(vec2(p.x, p.z));
    const float chain = box(vec2(out, p.y - 0.3F), vec2(0.011F, 0.62F));
    const float cap = 0.5F * (out * 1.6F + std::abs(p.y) - 0.33F);
    return std::min({chain, cap, glm::length(p) - 0.19F});
}

float arcade_distance(vec3 at) {
    const vec3 p = in_bay(at);
    const float column = column_distance(p - vec3(half_bay, 0, 0));
    if (p.y < springing - 1) return std::min(column, 1.0F);
    return std::min({column, arch_distance(p), lantern_distance(p)});
}

/// How far a ray goes before it is `radius` from the ring's axis.
float distance_to_radius(vec3 origin, vec3 direction, float radius) {
    const vec2 from(origin.x, origin.z), way(direction.x, direction.z);
    const float a = glm::dot(way, way), b = glm::dot(from, way);
    const float square = b * b - a * (glm::dot(from, from) - radius * radius);
    return square < 0 ? 0 : std::max((std::sqrt(square) - b) / a, 0.0F);
}

vec3 lantern_color(vec3 p) {
    const vec3 bronze(0.05F, 0.028F, 0.012F);
    const float up = std::abs(p.y - lantern_height);
    if (up > 0.135F) return bronze;
    return vec3(5, 2.1F, 0.5F) * (0.3F + 1.6F * std::exp(-(up * up + p.x * p.x) * 130));
}

vec3 surface_color(vec3 at) {
    const vec3 p = in_bay(at);
    if (lantern_distance(p) < 0.004F) return lantern_color(p);
    vec3 normal(0);
    for (const vec3 corner : {vec3(1, -1, -1), vec3(-1, -1, 1), vec3(-1, 1, -1), vec3(1, 1, 1)}) {
        normal += corner * arcade_distance(at + 0.003F * corner);
    }
    normal = glm::normalize(normal);

    const float grain = fractal(vec2(3 * (at.x + 0.7F * at.z), 2.2F * at.y), 4, 0.65F);
    vec3 stone = vec3(0.74F, 0.64F, 0.53F) * (1 + 0.3F * grain);
    if (p.y > springing + 0.01F) {
        // Voussoirs of two stones in turn.
        const long block = std::lround(std::atan2(p.x, p.y - springing) / (pi / 21));
        const bool lip = glm::length(vec2(p.x, p.y - springing)) > half_bay + 0.03F;
        if (block % 2 == 1 && !lip) stone *= vec3(0.62F, 0.33F, 0.26F);
    }
    const float facing = saturate(glm::dot(normal, sun));
    const float shine = facing > 0 ? facing * arcade_sunshine(at + 0.03F * normal) : 0;
    const vec3 from_floor = vec3(0.13F, 0.06F, 0.03F) * (0.6F - 0.6F * normal.y);
    return stone * (0.62F * sunlight * shine +
                    (0.72F * skylight(normal) + from_floor) * arcade_openness(at, normal));
}

}  // namespace

std::optional<vec3> arcade_color(vec3 origin, vec3 direction) {
    const float far = distance_to_radius(origin, direction, arcade_radius + half_thickness);
    float t = distance_to_radius(origin, direction, arcade_radius - half_thickness);
    if (glm::length(vec2(origin.x, origin.z)) > arcade_radius - half_thickness) t = 0;
    for (int step = 0; step < 80 && t < far; ++step) {
        const vec3 at = origin + t * direction;
        if (at.y < 0 || at.y > arcade_top) break;
        const float distance = arcade_distance(at);
        if (distance < 0.002F) return surface_color(at);
        t += distance;
    }
    return std::nullopt;
}

float arcade_sunshine(vec3 at) {
    constexpr float margin = half_thickness + 0.1F;
    const float far = distance_to_radius(at, sun, arcade_radius + half_thickness);
    float open = 1, t = 0.03F;
    while (t < far && open > 0) {
        const vec3 p = at + t * sun;
        const float inside = arcade_radius - margin - glm::length(vec2(p.x, p.z));
        if (inside > 0) {
            t = distance_to_radius(at, sun, arcade_radius - margin + 0.01F);
            continue;
        }
        const float distance = arcade_distance(p);
        // The sun's disk blurs a shadow by about a hundredth of its length.
        open = std::min(open, 0.5F + 0.5F * distance / (0.009F * t));
        t += std::max(distance, 0.04F);
    }
    return smoothstep(0.0F, 1.0F, open);
}

float arcade_openness(vec3 at, vec3 normal) {
    if (glm::length(vec2(at.x, at.z)) < arcade_radius - 1) return 1;
    float open = 1;
    for (const float reach : {0.06F, 0.16F, 0.35F}) {
        open -= 0.28F * saturate(1 - arcade_distance(at + reach * normal) / reach);
    }
    return open;
}

}  // namespace vitrine::artwork

#include "artwork/painter/air.hpp"
#include "artwork/painter/arcade.hpp"
#include "artwork/painter/paving.hpp"
#include "artwork/painter/scenes.hpp"

namespace vitrine::artwork {
namespace {

constexpr vec3 eye{0, 2, 0};
constexpr vec3 up{0, 1, 0};

/// Schlick's approximation, from the share that is reflected head on.
float reflectance(float cosine, float head_on) {
    return mix(head_on, 1.0F, std::pow(1 - saturate(cosine), 5.0F));
}

vec3 distance_color(const Mountains& mountains, vec3 direction, int octaves = 4) {
    const glm::vec4 ground = mountains.along(direction);
    vec3 color(ground);
    if (ground.a < 0.999F) color += (1 - ground.a) * heavens(direction, octaves);
    if (direction.y > 0.08F) return color;
    // Banks of mist lie along the shore.
    const float bank = 0.011F * (1 + 1.3F * fractal(9.0F * vec2(direction.x, direction.z), 3));
    return mix(color, clear_sky(direction) * vec3(0.5F, 0.72F, 1),
               0.4F * std::exp(-std::abs(direction.y / bank)));
}

vec3 lake_color(const Mountains& mountains, vec2 at, vec3 direction) {
    // Ripples too far off to be told apart would only be noise.
    const float calm = 0.03F / (1 + glm::length(at) / 14);
    const vec2 p = at * 0.9F;
    const vec2 slope = calm * vec2(fractal(p, 3, 0.7F), fractal(p + 50.0F, 3, 0.7F));
    vec3 bounced = glm::reflect(direction, glm::normalize(vec3(slope.x, 1, slope.y)));
    bounced.y = std::abs(bounced.y);
    // Where a breeze touches the water, it shows the sky from higher up.
    const float breeze = smoothstep(0.1F, 0.45F, fractal(at * 0.012F + 2.0F, 4, 0.6F));
    const vec3 mirrored = mix(distance_color(mountains, bounced),
                              clear_sky(glm::normalize(bounced + 0.15F * up)), 0.25F * breeze);
    return mix(vec3(0.006F, 0.04F, 0.06F), mirrored, reflectance(-direction.y, 0.3F) * 0.8F);
}

vec3 terrace_color(const Mountains& mountains, vec3 at, vec3 direction) {
    const vec2 p(at.x, at.z);
    const vec3 light = 0.95F * skylight(up) * arcade_openness(at, up) +
                       0.27F * sunlight * arcade_sunshine(at + 0.01F * up);
    const vec2 slope = 0.004F * vec2(noise(p * 2.3F), noise(p * 2.3F + 9.0F));
    const vec3 bounced = glm::reflect(direction, glm::normalize(vec3(slope.x, 1, slope.y)));
    const std::optional<vec3> arcade = arcade_color(at + 0.001F * up, bounced);
    return mix(paving(p) * light, arcade ? *arcade : distance_color(mountains, bounced),
               reflectance(-direction.y, 0.09F));
}

vec3 scene_color(const Mountains& mountains, vec3 direction) {
    if (const std::optional<vec3> arcade = arcade_color(eye, direction)) return *arcade;
    if (direction.y > -1e-5F) return distance_color(mountains, direction, 7);
    vec3 at = eye - direction * (eye.y / direction.y);
    at.y = 0;
    return glm::length(at) < terrace_radius ? terrace_color(mountains, at, direction)
                                            : lake_color(mountains, {at.x, at.z}, direction);
}

/// What a lens would spill round the sun and round its image in the lake.
vec3 glare(vec3 direction) {
    const float from_sun = glm::distance(direction, sun);
    const float from_image = glm::distance(direction, sun * vec3(1, -1, 1));
    return vec3(1, 0.5F, 0.16F) *
           (1.6F * std::exp(-30 * from_sun) + 0.12F * std::exp(-7 * from_sun) +
            0.7F * std::exp(-30 * from_image));
}

}  // namespace

vec3 sky(const Mountains& mountains, vec3 direction) {
    // As on film, bright light runs to yellow and then to white.
    const vec3 light = scene_color(mountains, direction) + glare(direction);
    return 1.0F - glm::exp(-1.45F * light * (light + 0.03F) / (light + 0.14F));
}

}  // namespace vitrine::artwork

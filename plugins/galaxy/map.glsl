// How the disk's map is stored: the square root of its light in rgb, which spares the dark parts
// from banding, and its dust in alpha.

#include "hull.glsl"

const float MAP_WHITE = 3.0;

// Dust stops more blue than red.
const vec3 DUST_OPACITY = vec3(1.5, 2.0, 2.6);

vec4 encode_map(vec3 light, float dust) {
    return vec4(sqrt(light / MAP_WHITE), dust);
}

vec4 read_map(sampler2D map, vec2 at) {
    vec4 texel = texture(map, 0.5 + at * (0.5 / MAP_RADIUS));
    return vec4(MAP_WHITE * texel.rgb * texel.rgb, texel.a * p_dust);
}

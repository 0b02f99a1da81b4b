// What is the same all over one cube. Colours here are amounts of light: squares of sRGB values.

#include "vitrine/camera.glsl"

const float SWARM_RADIUS = 1.732;

// A lamp above the viewer's left shoulder, wherever the scene has been turned.
vec3 key_direction() {
    return normalize(u_rays * vec3(vec2(-0.7, 1.0) / u_tangent, -0.8));
}

vec3 core_light(vec3 center) {
    return -center / (0.1 + dot(center, center));
}

vec3 paint(vec3 center, float layer, float swell) {
    vec3 outer = mix(p_trough_color.rgb, p_crest_color.rgb, swell);
    vec3 tone = mix(p_core_color.rgb, outer, smoothstep(0.45, 1.0, layer));
    // The far side sinks into the dark.
    float nearness = 0.5 + 0.5 * dot(center, normalize(u_eye)) / SWARM_RADIUS;
    return tone * tone * mix(0.1, 1.15, nearness);
}

// What is the same all over one cube. Colours here are amounts of light: squares of sRGB values.

#include "vitrine/camera.glsl"

const float SWARM_RADIUS = 1.732;

// A lamp above the viewer's left shoulder, wherever the scene has been turned.
vec3 key_direction() {
    return normalize(u_rays * vec3(vec2(-0.7, 1.0) / u_tangent, -0.9));
}

vec3 core_light(vec3 center) {
    return -center / (0.4 + dot(center, center));
}

// The far side sinks into the dark.
float nearness(vec3 center) {
    return clamp(0.6 + 0.6 * dot(center, normalize(u_eye)) / SWARM_RADIUS, 0.1, 1.2);
}

// Only the outer cubes take the crest's colour: mixed with the core's it would turn grey.
vec3 paint(vec3 center, float layer, float swell) {
    float crest = smoothstep(0.1, 1.0, swell) * smoothstep(0.8, 1.0, layer);
    vec3 tone = mix(p_trough_color.rgb, p_crest_color.rgb, crest);
    tone = mix(p_core_color.rgb, tone, smoothstep(0.45, 0.9, layer));
    return tone * tone * nearness(center);
}

// What a cube gives off when no lamp reaches it: the inner ones glow like embers.
vec3 glow(vec3 center, float layer) {
    float heat = max(1.0 - layer / 0.85, 0.0);
    vec3 shadow = p_trough_color.rgb * p_trough_color.rgb * nearness(center);
    return 0.12 * shadow + 3.5 * heat * heat * p_core_color.rgb * p_core_color.rgb;
}

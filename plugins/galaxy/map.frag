// Paints the disk face on: the light of its unresolved stars, its nebulae and its dust.

#include "vitrine/random.glsl"
#include "vitrine/rotation.glsl"
#include "map.glsl"

uniform sampler2D u_clouds;
uniform float u_size;
out vec4 color;

const vec3 HYDROGEN = vec3(1.0, 0.2, 0.42);

// From -0.5 to 0.5.
vec4 clouds(vec2 at) {
    return textureLod(u_clouds, at + random4(p_seed, 0).xy, 0.0) - 0.5;
}

// How crowded the stars are, 1 on average, where `phase` is 0 along an arm. This Poisson kernel is
// close to the density that the formula in stars.vert gives.
float crowding(float phase, float sharpness) {
    float k = sharpness / p_smear;
    return (1.0 - k * k) / (1.0 + k * k - 2.0 * k * cos(phase));
}

void main() {
    vec2 at = (2.0 * gl_FragCoord.xy / u_size - 1.0) * MAP_RADIUS;
    float r = length(at);

    // Clouds are drawn out along the arms, as the disk's turning shears them.
    vec4 broad = clouds(0.3 * rotate(at, -0.35 * r * p_curvature));
    vec4 wisps = clouds(0.75 * rotate(at, -0.45 * r * p_curvature) + 0.06 * broad.zw);
    vec4 grain = clouds(1.3 * at + 0.03 * wisps.zw);

    float phase = float(p_arms) * (atan(at.y, at.x + 1e-9) - r * p_curvature) + PI;
    phase += 1.3 * broad.x + 0.7 * wisps.x;
    float outside_core = smoothstep(0.03, 0.3, r);
    float arm = mix(1.0, crowding(phase, 0.55), outside_core);
    float inside_rim = 1.0 - smoothstep(0.65, MAP_RADIUS - 0.03, r + 0.2 * broad.y * (MAP_RADIUS - r));

    vec3 old = p_bulge_color.rgb * 0.9 * exp(-5.0 * r) * (0.6 + 0.4 * arm);
    vec3 young = p_arm_color.rgb * 0.5 * exp(-1.7 * r) * smoothstep(0.0, 0.45, r) * arm *
                 exp(1.2 * wisps.y + 1.4 * grain.y);
    float knots = smoothstep(0.16, 0.42, grain.x + 0.5 * broad.z) * smoothstep(1.0, 2.4, arm);
    vec3 light = old + young + HYDROGEN * 1.3 * knots * p_nebulae;

    // Gas piles up on an arm's inner edge, and threads of it cross the gaps.
    float lane = crowding(phase - 0.75 * sign(p_curvature), 0.7);
    float threads = 1.0 - smoothstep(0.0, 0.14, abs(wisps.z + 0.35 * grain.z));
    float dust = 0.15 * lane * smoothstep(-0.25, 0.3, wisps.w + 0.7 * grain.w) +
                 0.16 * threads * smoothstep(-0.2, 0.25, broad.w + grain.w);
    dust *= smoothstep(0.02, 0.14, r) * (1.0 - 0.6 * r);

    color = encode_map(light * inside_rim, dust * inside_rim);
}

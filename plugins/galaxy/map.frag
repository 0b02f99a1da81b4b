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
    vec4 wisps = clouds(0.6 * rotate(at, -0.4 * r * p_curvature) + 0.07 * broad.zw);
    vec4 grain = clouds(1.25 * at + 0.04 * wisps.zw);

    float phase = float(p_arms) * (atan(at.y, at.x + 1e-9) - r * p_curvature) + PI;
    phase += 1.5 * broad.x + 1.1 * wisps.x + 0.6 * grain.z;
    float arm = mix(1.0, crowding(phase, 0.48), smoothstep(0.03, 0.3, r));
    float inside_rim = 1.0 - smoothstep(0.68, MAP_RADIUS - 0.02, r);

    vec3 old = p_bulge_color.rgb * 1.1 * exp(-5.5 * r) * (0.55 + 0.45 * arm);
    // Clusters are whiter than the thin blue light between them.
    float young = 0.52 * exp(-1.3 * r) * smoothstep(0.0, 0.45, r) * arm;
    float clusters = smoothstep(0.05, 0.5, grain.y + 0.5 * wisps.y);
    vec3 blue = p_arm_color.rgb * p_arm_color.rgb;
    vec3 light = old + young * (blue * exp(1.5 * wisps.y) + 1.3 * p_arm_color.rgb * clusters);
    float knots = smoothstep(0.08, 0.55, clouds(3.1 * at).x + 0.45 * grain.x);
    light += HYDROGEN * 1.7 * p_nebulae * knots * knots * smoothstep(1.1, 2.2, arm);

    // Gas piles up on an arm's inner edge, and threads of it cross the gaps.
    float lane = crowding(phase - 0.45 * sign(p_curvature), 0.75);
    float threads = 1.0 - smoothstep(0.0, 0.12, abs(wisps.z + 0.35 * grain.z));
    float dust = 0.24 * lane * smoothstep(-0.2, 0.3, wisps.w + 0.8 * grain.w) +
                 0.27 * threads * smoothstep(-0.2, 0.25, broad.w + grain.w);
    dust *= smoothstep(0.02, 0.14, r) * (1.0 - 0.6 * r);

    color = encode_map(light * inside_rim, dust * inside_rim);
}

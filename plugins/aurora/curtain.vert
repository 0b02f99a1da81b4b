// A curtain is a strip whose hem wanders across the sky and doubles back on itself.

#include "scene.glsl"
#include "vitrine/noise.glsl"
#include "vitrine/touch.glsl"

uniform int u_segments;

out vec2 v_ray;       // where to read u_rays
out float v_rise;     // above the hem, in the units of v_position
out float v_height;   // of the curtain here, in the same
out float v_light;

const float BELOW = 0.12;  // the glow under the hem, as a share of the height
const float REACH = 0.09;  // how far along the hem a fold is felt

vec2 hem(float x, float row, float level) {
    float sweep = noise(vec3(0.36 * x + u_drift.y, row, u_drift.y));
    vec4 bend = noise_with_slope(vec3(0.95 * x - u_drift.x, row + 50.0, u_drift.z));
    vec4 curl = noise_with_slope(vec3(2.9 * x + u_drift.w, row + 100.0, u_drift.z));
    // A sideways push that is out of step with the rise makes an S.
    vec2 at = vec2(x + 0.22 * bend.x + 0.02 * curl.x, 1.15 * sweep + 0.36 * bend.w + 0.05 * curl.w);
    at.y = extent().y * (mix(-0.45, 0.25, level) + at.y * mix(0.4, 0.8, level) / sqrt(extent().y));
    return mix(at, u_touch.xy, vec2(0.25, 0.7) * touched(at, 0.7));
}

void main() {
    float share = float(gl_VertexID >> 1) / float(u_segments);
    float x = curtain_x(share);
    float row = 5.37 * float(gl_InstanceID) + 0.4;
    float level = (float(gl_InstanceID) + 0.5) / float(p_curtains);
    vec2 at = hem(x, row, level);

    float life = noise(vec3(0.55 * x - u_drift.z, row + 150.0, u_drift.x));
    v_light = smoothstep(-0.75, 0.7, life) * smoothstep(0.0, 0.08, min(share, 1.0 - share));
    v_light = (v_light * v_light + 0.8 * touched(at, 0.45)) * (0.6 + 4.5 * p_energy) /
              sqrt(float(p_curtains));
    // Seen at a slant a sheet is brighter. It is given up where it turns back, whose edge would be hard.
    vec2 beside = vec2(hem(x - REACH, row, level).x, hem(x + REACH, row, level).x) - at.x;
    float stretch = (beside.y - beside.x) / (2.0 * REACH);
    float onward = min(max(beside.x, beside.y), -min(beside.x, beside.y)) / REACH;
    v_light *= 1.35 * smoothstep(-0.25, 0.55, onward) * inversesqrt(stretch * stretch + 0.25);
    v_height = sqrt(extent().y) * mix(0.7, 1.25, level) * (0.8 + 0.5 * p_energy) * (1.0 + 0.3 * life);
    v_rise = v_height * ((gl_VertexID & 1) == 0 ? -BELOW : 1.0);
    v_ray = vec2(share, level);

    // Rays lean towards a point far overhead. Every curtain's do, so the whole sky is narrowed.
    at.y += v_rise;
    float depth = 1.0 / (1.0 - 0.2 * at.y / max(extent().x, extent().y));
    gl_Position = vec4(at / extent() * vec2(1.0, depth), 0.0, depth);
}

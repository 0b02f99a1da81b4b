#include "life.glsl"
#include "vitrine/noise.glsl"
#include "vitrine/touch.glsl"

uniform sampler2D u_particles;
uniform vec4 u_drift;
out vec4 particle;

const float PACE = 0.17;

// Each term is the curl of something, so particles neither gather nor leave holes.
vec2 velocity(vec2 position) {
    vec2 at = position * p_scale;
    float heading = 0.25 + 1.2 * noise(vec3(0.5, 0.5, u_drift.y));
    vec2 current = (1.1 - p_swirl) * vec2(cos(heading), sin(heading)) +
                   0.9 * curl_noise(vec3(0.6 * at + vec2(u_drift.y, 9.4), u_drift.x)) +
                   0.7 * p_swirl * curl_noise(vec3(1.5 * at + vec2(50.2, u_drift.y), u_drift.z));
    vec2 away = position - u_touch.xy;
    return PACE * current + 3.5 * touched(position, 0.3) * vec2(-away.y, away.x);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int index = texel.y * COLUMNS + texel.x;
    float age = age_of(index);
    particle = texelFetch(u_particles, texel, 0);

    if (just_born(age) || u_seconds == 0.0) {
        vec4 chance = random4(index, u_lives + int(age));
        vec2 extent = u_canvas / min(u_canvas.x, u_canvas.y);
        vec2 position = (2.0 * chance.xy - 1.0) * (extent + 0.3);
        // Neighbours in the current's own stream function stay together, and so make bands.
        vec2 at = position * p_scale;
        float heading = 0.25 + 1.2 * noise(vec3(0.5, 0.5, u_drift.y));
        float stream = (1.1 - p_swirl) * dot(at, vec2(-sin(heading), cos(heading))) +
                       0.9 / 0.6 * noise(vec3(0.6 * at + vec2(u_drift.y, 9.4), u_drift.x)) +
                       0.7 / 1.5 * p_swirl * noise(vec3(1.5 * at + vec2(50.2, u_drift.y), u_drift.z));
        float band = noise(vec3(2.6 * stream, 0.4, u_drift.x));
        float hue = sin(3.1 * stream + TAU * u_drift.y);
        float light = smoothstep(-0.45, 0.55, band);
        float rank = chance.w * chance.w;
        particle = vec4(position, 0.0, pack_look(0.42 + 0.36 * hue + 0.3 * (chance.z - 0.5) + 0.1 * rank,
                                                 (0.06 + light * light) * (0.12 + 0.8 * rank * rank)));
    }
    vec2 moving = velocity(particle.xy + 0.5 * u_seconds * velocity(particle.xy));
    particle.xy += u_seconds * moving;
    particle.z = atan(moving.y, moving.x + 1e-9);
}

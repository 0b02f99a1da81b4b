#include "life.glsl"
#include "vitrine/noise.glsl"
#include "vitrine/touch.glsl"

uniform sampler2D u_particles;
uniform vec4 u_drift;
out vec4 particle;

const float PACE = 0.17;

// The stream function, in z, and its curl: a current in which particles neither gather nor leave holes.
vec3 stream(vec2 position) {
    vec2 at = position * p_scale;
    float heading = 0.25 + 1.2 * noise(vec3(0.5, 0.5, u_drift.y));
    vec2 along = (1.1 - p_swirl) * vec2(cos(heading), sin(heading));
    vec4 broad = 0.9 * noise_with_slope(vec3(0.6 * at + vec2(u_drift.y, 9.4), u_drift.x));
    vec4 fine = 0.7 * p_swirl * noise_with_slope(vec3(1.5 * at + vec2(50.2, u_drift.y), u_drift.z));
    return vec3(along + vec2(broad.y + fine.y, -broad.x - fine.x),
                along.x * at.y - along.y * at.x + broad.w / 0.6 + fine.w / 1.5);
}

vec2 velocity(vec2 position) {
    vec2 away = position - u_touch.xy;
    return PACE * stream(position).xy + 3.5 * touched(position, 0.3) * vec2(-away.y, away.x);
}

// Particles at one level of the stream function stay together, so colouring by it makes bands.
float look_at(vec2 position, vec2 chance) {
    float level = stream(position).z;
    float band = 0.5 + 0.5 * sin(8.0 * level + 2.5 * noise(vec3(2.6 * level, 0.4, u_drift.x)));
    float hue = sin(3.7 * level + TAU * u_drift.y);
    float rank = chance.y * chance.y;
    return pack_look(0.46 + 0.36 * hue + 0.3 * (chance.x - 0.5) + 0.1 * rank,
                     (0.16 + 0.84 * band * band) * (0.2 + 0.75 * rank * rank));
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
        particle = vec4(position, 0.0, look_at(position, chance.zw));
    }
    vec2 moving = velocity(particle.xy + 0.5 * u_seconds * velocity(particle.xy));
    particle.xy += u_seconds * moving;
    particle.z = atan(moving.y, moving.x + 1e-9);
}

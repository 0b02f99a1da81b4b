// What the waves do to the sunlight that enters the water at each texel.

#include "vitrine/noise.glsl"
#include "vitrine/touch.glsl"

uniform vec4 u_drift;
uniform vec2 u_texels;
uniform float u_margin;

// How far aside it lands, in texture coordinates; the area that the light about it is spread
// over, which passes through 0 on a caustic; and how much sun there is.
out vec4 ray;

const int WAVES = 22;
const float GOLDEN_ANGLE = 2.39996323;

// How far rays are bent, and the derivatives of that: xx, xy and yy.
vec2 bend = vec2(0.0);
vec3 curve = vec3(0.0);

void add_wave(vec2 direction, float number, float phase, float power) {
    bend += direction * (power / number * sin(phase));
    curve += direction.xxy * direction.xyy * (power * cos(phase));
}

void add_ripples(vec2 at) {
    const float NUMBER = 30.0;
    vec2 away = at - u_touch.xy * p_scale;
    float radius = length(away) + 1e-4;
    vec2 outward = away / radius;
    float power = 1.7 * u_touch.z * exp(-2.2 * radius * radius) * smoothstep(0.0, 0.12, radius);
    float phase = NUMBER * radius - TAU * fract(16.0 * u_drift.z);
    add_wave(outward, NUMBER, phase, power);
    curve += vec3(outward.y * outward.y, -outward.x * outward.y, outward.x * outward.x) * power *
             sin(phase) / (NUMBER * radius);
}

void main() {
    vec2 reach = p_scale * (u_canvas / min(u_canvas.x, u_canvas.y) + u_margin);
    vec2 at = (2.0 * gl_FragCoord.xy / u_texels - 1.0) * reach;
    float calm = 1.0 - 0.75 * touched(at / p_scale, 0.6 / p_scale);
    for (int wave = 0; wave < WAVES; ++wave) {
        float share = float(wave) / float(WAVES - 1);
        float number = 6.5 * pow(4.0, share);
        float heading = GOLDEN_ANGLE * float(wave);
        vec2 direction = vec2(cos(heading), sin(heading));
        // Short waves beat faster, as in deep water. Whole multiples of a phase wrap as it does.
        vec2 beats = floor(vec2(4.0, 2.0) * sqrt(number) * (1.0 + 0.3 * direction.yx)) / 8.0;
        float turns = fract(beats.x * u_drift.x) + fract(beats.y * u_drift.z);
        add_wave(direction, number, number * dot(direction, at) - TAU * turns + heading * heading,
                 calm * 0.33 * (1.0 - 0.35 * share));
    }
    add_ripples(at);
    bend *= p_depth;
    curve *= p_depth;

    float sun = noise(vec3(0.5 * at + vec2(u_drift.y, 0.0), u_drift.z));
    ray = vec4(bend / (2.0 * reach), (1.0 + curve.x) * (1.0 + curve.z) - curve.y * curve.y,
               exp(0.9 * sun));
}

// A dark ball in a skin of glowing gas, which is brightest where it is seen edge on.

#include "vitrine/rotation.glsl"
#include "ball.glsl"

in vec3 v_point;
out vec4 color;

void main() {
    float r = miss_distance(v_point) / ELECTRODE_RADIUS;
    float facing = sqrt(max(1.0 - r * r, 0.0));

    // Waves that bend one another, each going round a whole number of times in p_speed's period.
    vec3 normal = vec3(v_point.xy / ELECTRODE_RADIUS, facing);
    vec3 at = 6.0 * rotate(normal, vec3(0.0, 1.0, 0.0), -p_spin);
    vec3 drift = TAU * fract(p_speed * vec3(0.5, 0.375, 0.625));
    at += 0.9 * sin(1.3 * at.yzx + drift);
    float mottle = 0.5 + dot(sin(at + drift.zxy), cos(at.yzx)) / 3.0;

    float skin = 0.22 + 0.4 * mottle * mottle + pow(1.0 - facing, 1.5);
    vec3 surface = p_electrode_color.rgb * skin + 0.35 * pow(1.0 - facing, 3.0);
    vec4 corona = emit(p_electrode_color.rgb * 0.8 * pow(clamp((1.3 - r) / 0.3, 0.0, 1.0), 3.0));
    color = mix(corona, vec4(min(surface, 1.0), 1.0), coverage(ELECTRODE_RADIUS * (1.0 - r)));
}

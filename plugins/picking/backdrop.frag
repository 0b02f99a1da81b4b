// The dark behind the swarm, warmed by its core.

#include "vitrine/dither.glsl"

const vec3 NIGHT = vec3(0.012, 0.014, 0.035);

in vec2 v_position;
out vec4 color;

void main() {
    float squared = dot(v_position, v_position);
    float haze = 1.0 / (1.0 + 0.9 * squared);
    float glow = 1.0 / (1.0 + 2.5 * squared);
    vec3 light = 0.2 * haze * p_trough_color.rgb + 0.5 * glow * glow * p_core_color.rgb;
    color = vec4(NIGHT + light + dither(gl_FragCoord.xy), 1.0);
}

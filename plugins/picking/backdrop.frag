// The dark behind the swarm, warmed by its core.

#include "vitrine/dither.glsl"

const vec3 NIGHT = vec3(0.012, 0.014, 0.035);

in vec2 v_position;
out vec4 color;

void main() {
    float haze = 1.0 / (1.0 + 1.1 * dot(v_position, v_position));
    float glow = haze * haze;
    vec3 light = 0.28 * haze * p_trough_color.rgb + 0.6 * glow * glow * p_core_color.rgb;
    color = vec4(NIGHT + light + dither(gl_FragCoord.xy), 1.0);
}

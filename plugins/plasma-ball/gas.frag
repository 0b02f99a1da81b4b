// The faint light of the gas, and what it throws on the room.

#include "ball.glsl"

in vec2 v_position;
out vec4 color;

void main() {
    float r = miss_distance(vec3(v_position * p_distance * u_tangent, 0.0));
    float chord = sqrt(max(1.0 - r * r, 0.0));
    vec3 light = p_tendril_color.rgb * (0.05 * chord + 0.11 / (1.0 + 1.2 * r * r * r * r));
    light += p_electrode_color.rgb * (0.55 * exp(-14.0 * r * r) + 0.035 / (1.0 + r * r));
    color = emit(p_glow * light);
}

#include "ball.glsl"

in float v_across;
in float v_clear;
in vec3 v_light;
in float v_heat;
out vec4 color;

void main() {
    float edge = max(1.0 - v_across * v_across, 0.0);
    float sheath = edge * edge / (1.0 + 5.0 * v_across * v_across);
    float core = sheath * sheath * sheath;
    vec3 light = u_halo ? 0.7 * p_glow * edge * v_light : sheath * v_light + core * v_heat;
    color = emit(light * clamp(v_clear, 0.0, 1.0));
}

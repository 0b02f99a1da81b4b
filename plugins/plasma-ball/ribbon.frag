#include "ball.glsl"

in float v_across;
in vec3 v_point;
in vec3 v_light;
in float v_heat;
out vec4 color;

void main() {
    float edge = max(1.0 - v_across * v_across, 0.0);
    float sheath = edge * edge / (1.0 + 5.0 * v_across * v_across);
    float core = sheath * sheath * sheath;
    vec3 light = u_halo ? 0.55 * p_glow * edge * v_light : sheath * v_light + core * v_heat;

    float behind = coverage(ELECTRODE_RADIUS - miss_distance(v_point)) * step(v_point.z, 0.0);
    color = emit(light * (1.0 - behind));
}

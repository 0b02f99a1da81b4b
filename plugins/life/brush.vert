#include "dab.glsl"

uniform vec4 u_stroke;

void main() {
    dab(u_stroke, float(p_brush) + 1.5, vec4(p_alive_color.rgb, 1.0) * p_alive_color.a);
}

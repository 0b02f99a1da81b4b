#include "vitrine/dither.glsl"
#include "grid.glsl"

uniform sampler2D u_last;
uniform sampler2D u_dye;
uniform float u_fraction;
in vec2 v_uv;
out vec4 color;

void main() {
    vec4 dye = mix(between_cells(u_last, v_uv), between_cells(u_dye, v_uv), u_fraction);
    color = dye + (1.0 - dye.a) * vec4(p_dead_color.rgb, 1.0) * p_dead_color.a;
    color.rgb += dither(gl_FragCoord.xy);
}

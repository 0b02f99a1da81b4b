// The light that the cells give off, ready to be blurred.

#include "grid.glsl"

uniform sampler2D u_colors;
in vec2 v_uv;
out vec4 color;

void main() {
    color = vec4(max(between_cells(u_colors, v_uv).rgb - p_dead_color.rgb, 0.0), 0.0);
}

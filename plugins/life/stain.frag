#include "cells.glsl"

uniform int u_grain;  // cells of dye for each of u_cells, each way
out vec4 dye;

void main() {
    bool alive = is_alive(ivec2(gl_FragCoord.xy) / u_grain);
    dye = vec4(p_alive_color.rgb, 1.0) * p_alive_color.a * float(alive);
}

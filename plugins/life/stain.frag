#include "cells.glsl"

out vec4 dye;

void main() {
    dye = vec4(p_alive_color.rgb, 1.0) * p_alive_color.a * float(is_alive(ivec2(gl_FragCoord.xy)));
}

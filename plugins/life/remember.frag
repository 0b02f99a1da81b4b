// A cell's history: red is 1 while it lives, and green counts the generations since it was born
// or died, down from 255. Zero, as in a cleared texture, thus means dead for as long as is known.

#include "cells.glsl"

uniform sampler2D u_history;
uniform float u_generations;
out vec4 history;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    vec2 last = texelFetch(u_history, cell, 0).rg;
    float alive = float(is_alive(cell));
    float newness = alive == last.r ? last.g - u_generations / 255.0
                                    : 1.0 - max(u_generations - 1.0, 0.0) / 255.0;
    history = vec4(alive, newness, 0.0, 0.0);
}

// Brings the cells under a stroke to life, and half of those around it: a solid blot would die.

#include "vitrine/random.glsl"
#include "cells.glsl"
#include "stroke.glsl"

uniform vec4 u_stroke;
uniform float u_brush;
out uint next;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    uint spray = hash4(uvec4(at, 0, 0)).x;
    next = word_at(at.x, at.y);
    for (int bit = 0; bit < 32; ++bit) {
        float away = distance_to_stroke(vec2(32 * at.x + bit, at.y) + 0.5, u_stroke);
        uint cell = 1u << uint(bit);
        if (away <= 0.5) next |= cell;
        if (away <= u_brush) next |= cell & spray;
    }
}

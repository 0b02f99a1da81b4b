#include "stroke.glsl"

flat in vec4 v_ends;
flat in float v_radius;
flat in vec4 v_dye;
out vec4 dye;

void main() {
    dye = v_dye * (1.0 - smoothstep(0.0, v_radius, distance_to_stroke(gl_FragCoord.xy, v_ends)));
}

// A wandering source of colour.

#include "vitrine/random.glsl"
#include "dab.glsl"

uniform int u_generation;

// Angles that go round a whole number of times in 65,536 generations, and so never grow coarse.
vec4 angles(vec4 turns) {
    return TAU * vec4(uvec4(turns) * uint(u_generation) & 65535u) / 65536.0;
}

// Round from amber through rose and violet to sea green.
vec3 palette(float angle) {
    return vec3(0.55, 0.5, 0.66) + vec3(0.48, 0.3, 0.36) * cos(angle + vec3(0.0, 2.0, 3.6));
}

void main() {
    vec4 pace = random4(gl_InstanceID, p_seed, 0);
    vec4 start = TAU * random4(gl_InstanceID, p_seed, 1);
    vec4 swing = sin(start + angles(vec4(110, 140, 330, 370) * (1.0 + pace)));
    vec2 place = (0.5 + 0.33 * swing.xy + 0.11 * swing.zw) * vec2(u_grid);

    vec3 tint = palette(2.4 * float(gl_InstanceID) + angles(vec4(50)).x);
    float radius = 1.5 + 0.06 * float(min(u_grid.x, u_grid.y));
    // Brighter than white, since spreading soon thins it.
    dab(place.xyxy, radius, 0.3 * vec4(1.6 * tint * tint, 1.0));
}

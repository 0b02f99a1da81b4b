#include "arc.glsl"

in vec2 v_offset;
out vec4 color;

// How much of this pixel lies in the round-ended band between two shares of the arc's length.
float coverage(float share, float low, float high) {
    float along = (share - clamp(share, low, high)) * 2.0 * u_half_angle * u_radius;
    float across = length(v_offset) - u_radius;
    return clamp(u_half_width - length(vec2(along, across)) + 0.5, 0.0, 1.0);
}

void main() {
    float share = 0.5 + 0.5 * atan(v_offset.x, v_offset.y) / u_half_angle;
    float from_tip = abs(share - u_filled.y) / max(abs(u_filled.y - u_filled.x), 0.2);
    vec4 fill = u_color * mix(1.0, 0.5, min(from_tip, 1.0)) *
                coverage(share, min(u_filled.x, u_filled.y), max(u_filled.x, u_filled.y));
    color = fill + u_track * coverage(share, 0.0, 1.0) * (1.0 - fill.a);
}

// For the vertex shader of a background that is drawn as a vitrine::ring(16).

#include "vitrine/camera.glsl"
#include "vitrine/mesh.glsl"

// This vertex's place, in the units of v_position. The ring reaches from the outline of a ball
// that is going to hide the background out past the target's corners.
vec2 around_ball(float radius) {
    float outer = 1.05 * target_radius();
    // The margin leaves something for a smooth edge to blend with.
    float inner = clamp(ball_outline(radius) - 3.0 * pixel_width(), 0.0, outer);
    return a_position.xy * mix(inner, outer, a_uv.y);
}

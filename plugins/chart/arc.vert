// Sizes a ring to hold the arc, so that no other pixel is shaded.

#include "arc.glsl"
#include "pixels.glsl"
#include "vitrine/mesh.glsl"

out vec2 v_offset;

void main() {
    float spare = u_half_width + 1.0 + 0.005 * u_radius;
    v_offset = a_position.xy * max(u_radius + mix(-spare, spare, a_uv.y), 0.0);
    gl_Position = pixel_to_clip(u_center + v_offset);
}

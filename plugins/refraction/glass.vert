// A disc just larger than the sphere's outline, so that only its pixels pay for the glass.

#include "vitrine/camera.glsl"
#include "vitrine/mesh.glsl"

// The corners of a 16-gon lie this much further out than its sides.
const float CORNER = 1.02;

out vec2 v_position;

void main() {
    float radius = min(ball_outline(1.0) + pixel_width(), canvas_radius());
    v_position = a_position.xy * a_uv.y * radius * CORNER;
    gl_Position = vec4(canvas_to_clip(v_position), 0.0, 1.0);
}

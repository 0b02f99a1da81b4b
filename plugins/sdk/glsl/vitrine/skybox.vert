// A ring from the outline of what hides the environment out past the canvas's corners.

#include "vitrine/camera.glsl"
#include "vitrine/mesh.glsl"

uniform float u_hidden_radius;

out vec3 v_direction;

void main() {
    float outer = 1.05 * canvas_radius();
    // The margin leaves something for a smooth edge to blend with.
    float inner = clamp(ball_outline(u_hidden_radius) - 3.0 * pixel_width(), 0.0, outer);
    vec2 position = a_position.xy * mix(inner, outer, a_uv.y);
    v_direction = u_rays * vec3(position, 1.0);
    gl_Position = vec4(canvas_to_clip(position), 0.0, 1.0);
}

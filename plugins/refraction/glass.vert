// A disc just larger than the sphere's outline, so that only its pixels pay for the glass.

#include "vitrine/camera.glsl"
#include "vitrine/mesh.glsl"

// The corners of a 16-gon lie this much further out than its sides.
const float CORNER = 1.02;
// At full dispersion, red and blue bend this much less and more than green.
const float SPREAD = 0.06;

// A software renderer reads these faster than uniforms.
flat out vec2 v_corner;  // this target's, in pixels from the canvas's centre
flat out mat3 v_rays;  // for such pixels
flat out float v_outline;  // the sphere's radius in pixels
flat out vec3 v_eye;
flat out vec3 v_iors;  // for red, green and blue

void main() {
    float radius = min(ball_outline(1.0) + pixel_width(), target_radius());
    vec2 position = a_position.xy * a_uv.y * radius * CORNER;
    gl_Position = vec4(canvas_to_clip(position), 0.0, 1.0);

    v_corner = u_rect.xy - 0.5 * u_canvas;
    v_rays = mat3(u_rays[0] * pixel_width(), u_rays[1] * pixel_width(), u_rays[2]);
    v_outline = ball_outline(1.0) / pixel_width();
    v_eye = u_eye;
    v_iors = p_ior + vec3(-1.0, 0.0, 1.0) * SPREAD * p_dispersion * (p_ior - 1.0);
}

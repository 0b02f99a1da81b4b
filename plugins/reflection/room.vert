// Stretches the small, blurred picture of the room over all that the mirror leaves in sight.

#include "vitrine/glow.glsl"
#include "vitrine/skybox.glsl"

uniform float u_hidden_radius;

out vec2 v_uv;

void main() {
    vec2 position = around_ball(u_hidden_radius);
    v_uv = glow_uv(position);
    gl_Position = vec4(canvas_to_clip(position), 0.0, 1.0);
}

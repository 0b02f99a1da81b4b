#include "vitrine/skybox.glsl"

uniform float u_hidden_radius;

out vec3 v_direction;

void main() {
    vec2 position = around_ball(u_hidden_radius);
    v_direction = u_rays * vec3(position, 1.0);
    gl_Position = vec4(canvas_to_clip(position), 0.0, 1.0);
}

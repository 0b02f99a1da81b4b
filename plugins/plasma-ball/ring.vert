// A polygon round the ball's centre that faces the eye: a disc, or with an inner radius a ring.

#include "vitrine/glow.glsl"
#include "ball.glsl"

uniform vec2 u_radii;  // inner and outer, in outlines of the ball
out vec3 v_point;
out vec2 v_outlines;  // 1 long on the ball's outline
out vec2 v_glow_uv;

const float CORNERS = 24.0;

void main() {
    float angle = TAU * float(gl_VertexID / 2) / CORNERS;
    v_outlines = u_radii[gl_VertexID % 2] * vec2(cos(angle), sin(angle));
    vec2 position = v_outlines * ball_outline(1.0);
    v_point = vec3(position * p_distance * u_tangent, 0.0);
    v_glow_uv = glow_uv(position);
    gl_Position = vec4(canvas_to_clip(position), 0.0, 1.0);
}

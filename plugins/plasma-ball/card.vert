// A rectangle through the ball's centre that faces the eye.

#include "ball.glsl"

uniform vec4 u_edges;  // left, bottom, right, top
out vec3 v_point;

void main() {
    v_point = vec3(mix(u_edges.xy, u_edges.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1)), 0.0);
    gl_Position = u_clip * vec4(v_point, 1.0);
}

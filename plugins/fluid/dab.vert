uniform vec3 u_dab;  // its place and radius, in the units of v_position
out vec2 v_offset;

void main() {
    v_offset = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0;
    vec2 position = u_dab.xy + u_dab.z * v_offset;
    gl_Position = vec4(position * min(u_canvas.x, u_canvas.y) / u_canvas, 0.0, 1.0);
}

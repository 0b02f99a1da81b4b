// One triangle that covers the target.

out vec2 v_uv;        // 0 to 1 across the canvas, from its bottom left
out vec2 v_position;  // 0 at the canvas's centre, -1 to 1 across its shorter side

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    vec2 pixel = u_rect.xy + corner * u_rect.zw;
    v_uv = pixel / u_canvas;
    v_position = (2.0 * pixel - u_canvas) / min(u_canvas.x, u_canvas.y);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}

in vec2 v_offset;
flat in float v_half_width;
in vec4 v_color;
out vec4 color;

void main() {
    float radius = max(0.4 * v_half_width, 0.5);
    vec2 beyond = vec2(abs(v_offset.x) - v_half_width, v_offset.y) + radius;
    color = v_color * clamp(radius - length(max(beyond, 0.0)) + 0.5, 0.0, 1.0);
}

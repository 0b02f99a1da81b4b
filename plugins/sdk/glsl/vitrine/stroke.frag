in vec2 v_offset;
flat in vec2 v_half_size;
flat in vec4 v_color;
out vec4 color;

void main() {
    float from_line = length(vec2(max(abs(v_offset.x) - v_half_size.x, 0.0), v_offset.y));
    color = v_color * clamp(v_half_size.y - from_line + 0.5, 0.0, 1.0);
}

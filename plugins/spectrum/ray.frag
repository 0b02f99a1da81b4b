in vec2 v_offset;
flat in vec3 v_sizes;
flat in vec4 v_foot_color;
flat in vec4 v_tip_color;
out vec4 color;

void main() {
    float along = clamp(v_offset.x, 0.0, v_sizes.x);
    float outside = length(v_offset - vec2(along, 0.0)) - v_sizes.y;
    float glow = clamp(1.0 - outside / (v_sizes.z + 0.01), 0.0, 1.0);
    float cover = max(clamp(0.5 - outside, 0.0, 1.0), 0.28 * glow * glow);
    color = mix(v_foot_color, v_tip_color, along / (v_sizes.x + 0.01)) * cover;
}

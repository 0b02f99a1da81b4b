uniform vec4 u_amounts;

in vec2 v_offset;
out vec4 ink;

void main() {
    float inside = max(1.0 - dot(v_offset, v_offset), 0.0);
    ink = u_amounts * inside * inside;
}

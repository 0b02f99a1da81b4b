in float v_across;
in vec2 v_ink;  // how much, and that times its place in the palette
out vec4 ink;

void main() {
    float inside = max(1.0 - v_across * v_across, 0.0);
    ink = vec4(v_ink * inside * inside, 0.0, 0.0);
}

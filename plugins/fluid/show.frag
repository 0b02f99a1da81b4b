uniform sampler2D u_shaded;

in vec2 v_uv;
out vec4 color;

void main() {
    color = textureLod(u_shaded, v_uv, 0.0);
}

uniform sampler2D u_tile;

in vec2 v_uv;
out vec4 color;

void main() {
    color = texture(u_tile, v_uv);
}

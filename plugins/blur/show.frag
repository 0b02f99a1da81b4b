uniform sampler2D u_blurred;

in vec2 v_uv;
out vec4 color;

void main() {
    color = mix(textureLod(u_blurred, v_uv, 0.0), vec4(p_tint.rgb, 1.0), p_tint.a);
}

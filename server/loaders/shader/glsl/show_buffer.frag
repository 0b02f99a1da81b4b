// Shows the buffer that a shader's last pass drew into.

uniform sampler2D u_shown;
uniform bool u_opaque;

in vec2 v_uv;
out vec4 result;

void main() {
    vec4 color = clamp(texture(u_shown, v_uv), 0.0, 1.0);
    if (u_opaque) color.a = 1.0;
    result = vec4(color.rgb * color.a, color.a);
}

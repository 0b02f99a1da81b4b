#include "vitrine/glow.glsl"

in vec2 v_uv;
out vec4 color;

void main() {
    color = vec4(texture(u_glow, v_uv).rgb, 1.0);
}

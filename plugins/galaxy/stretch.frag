#include "vitrine/glow.glsl"

in vec2 v_glow_uv;
out vec4 color;

void main() {
    color = texture(u_glow, v_glow_uv);
}

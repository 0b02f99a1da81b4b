#include "ground.glsl"

in vec2 v_uv;
out vec4 color;

void main() {
    color = texture(p_image, v_uv);
}

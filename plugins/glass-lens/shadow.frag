#include "ground.glsl"

in vec2 v_place;
in vec2 v_uv;
out vec4 color;

void main() {
    color = shaded(texture(p_image, v_uv), v_place);
}

#include "ground.glsl"

in vec2 v_place;
out vec4 color;

void main() {
    color = shaded(picture(v_place, u_picture_level), v_place);
}

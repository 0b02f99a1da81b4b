#include "room.glsl"

in vec2 v_outlines;
out vec4 color;

void main() {
    color = emit(room_light(v_outlines));
}

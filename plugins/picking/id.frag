#include "vitrine/id.glsl"

flat in int v_object;
out vec4 color;

void main() {
    color = id_color(v_object);
}

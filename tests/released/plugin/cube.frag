#include "vitrine/id.glsl"

flat in int v_face;
out vec4 color;

void main() {
    color = id_color(40 * (v_face + 1));
}

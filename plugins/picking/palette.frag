// Makes the ID buffer visible. Raw, neighbouring numbers would be nearly the same colour.

#include "vitrine/id.glsl"

// Multiplying by an odd number shuffles the 24-bit numbers, so no two objects share a colour.
const uint SHUFFLE = 0x9E3779u;

uniform sampler2D u_ids;

out vec4 color;

void main() {
    uint id = uint(color_id(texelFetch(u_ids, ivec2(gl_FragCoord.xy), 0)));
    color = id_color(int(id * SHUFFLE & 0xFFFFFFu));
}

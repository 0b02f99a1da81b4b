#include "vitrine/glow.glsl"

in vec2 v_position;
out vec4 color;

void main() {
#if READS
    color = texture(u_glow, glow_uv(v_position));
#else
    color = vec4(vec3(v_position.x < 0.0), 1.0);
#endif
}

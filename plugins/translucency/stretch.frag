#include "vitrine/dither.glsl"
#include "vitrine/glow.glsl"

in vec2 v_position;
out vec4 color;

void main() {
    color = textureLod(u_glow, glow_uv(v_position), 0.0) + dither(gl_FragCoord.xy);
}

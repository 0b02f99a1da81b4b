#include "vitrine/dither.glsl"
#include "vitrine/palette.glsl"
#include "vitrine/tone.glsl"

uniform sampler2D u_threads;
uniform float u_gain;
out vec4 color;

void main() {
    vec2 ink = texelFetch(u_threads, ivec2(gl_FragCoord.xy), 0).xy / u_gain;
    float amount = ink.x * (2.0 + 14.0 * p_glow);
    vec3 cones = mix(u_ground, palette_cones(ink.y / (ink.x + 1e-9)), amount / (1.0 + amount));
    vec3 light = from_cones(cones) * (1.0 + 0.25 * amount);
    color = vec4(to_srgb(tone_map(light)) + dither(gl_FragCoord.xy), 1.0);
}

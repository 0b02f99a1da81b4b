// The curtains' light over the night, as it will be seen.

#include "scene.glsl"
#include "vitrine/dither.glsl"
#include "vitrine/palette.glsl"
#include "vitrine/tone.glsl"

uniform sampler2D u_light;
out vec4 color;

void main() {
    // Three texels side by side smooth what is left of a fold's edge.
    ivec2 texel = ivec2(gl_FragCoord.xy);
    int right = min(texel.x + 1, textureSize(u_light, 0).x - 1);
    vec2 light = 0.4 * texelFetch(u_light, texel, 0).xy +
                 0.3 * texelFetch(u_light, ivec2(max(texel.x - 1, 0), texel.y), 0).xy +
                 0.3 * texelFetch(u_light, ivec2(right, texel.y), 0).xy;
    float up = gl_FragCoord.y / float(textureSize(u_light, 0).y);
    vec3 airglow = palette_cones(vec4(0.0, 0.55, 0.45, 0.0));
    vec3 night = from_cones(mix(u_ground, airglow, 0.05 + 0.4 * exp(-3.5 * up)));
    // The curtains hide what is behind them, so that they show on a pale ground too.
    vec3 seen = night * exp(-3.0 * light.x) +
                palette(light.y / (light.x + 1e-6)) * light.x / (1.0 + 0.2 * light.x);
    color = vec4(to_srgb(tone_map(seen)) + dither(gl_FragCoord.xy - u_rect.xy), 1.0);
}

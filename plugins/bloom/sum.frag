#include "vitrine/dither.glsl"

uniform sampler2D u_near;
uniform sampler2D u_middle;
uniform sampler2D u_far;
uniform vec2 u_texel;
out vec4 glow;

void main() {
    vec2 uv = gl_FragCoord.xy * u_texel;
    vec3 light = 0.3 * textureLod(u_near, uv, 0.0).rgb + 0.35 * textureLod(u_middle, uv, 0.0).rgb +
                 0.35 * textureLod(u_far, uv, 0.0).rgb;
    light = 1.0 - exp(-p_strength * p_tint.rgb * p_tint.a * light);
    // The root of the light, which 8 bits hold well.
    glow = vec4(sqrt(max(light, 0.0)) + dither(gl_FragCoord.xy - u_rect.xy), 0.0);
}

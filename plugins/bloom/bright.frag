// The light that is above the threshold, at a quarter of the size. Four taps read all 16 pixels, so
// a star does not flicker as it moves.

#include "vitrine/light.glsl"

uniform vec2 u_texel;
out vec4 light;

vec3 bright(vec2 uv) {
    vec3 seen = textureLod(p_image, uv, 0.0).rgb;
    // A square is near enough to linear light for a glow.
    return seen * seen * smoothstep(0.0, 0.35, brightest(seen) - p_threshold);
}

void main() {
    vec2 uv = gl_FragCoord.xy * u_texel;
    vec2 reach = 0.25 * u_texel;
    light = vec4(bright(uv + reach) + bright(uv - reach) + bright(uv + vec2(reach.x, -reach.y)) +
                     bright(uv + vec2(-reach.x, reach.y)), 0.0) / 4.0;
}

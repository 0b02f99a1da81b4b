#include "vitrine/dither.glsl"
#include "ball.glsl"

// The light that the lamp throws on the wall behind it, which ends at 1.8 times the ball's radius.
vec3 room_light(vec2 outlines) {
    float left = max(1.0 - dot(outlines, outlines) * (1.0 / (1.8 * 1.8)), 0.0);
    vec3 tint = 0.26 * p_tendril_color.rgb + 0.05 * p_electrode_color.rgb;
    return tint * (p_glow * left * left * left) + dither(gl_FragCoord.xy);
}

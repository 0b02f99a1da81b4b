// From amounts of ink to the colour seen.

#include "vitrine/dither.glsl"
#include "vitrine/palette.glsl"
#include "vitrine/tone.glsl"

uniform sampler2D u_ink;
out vec4 color;

float height_at(ivec2 texel) {
    vec4 ink = texelFetch(u_ink, clamp(texel, ivec2(0), textureSize(u_ink, 0) - 1), 0);
    return sqrt(dot(ink, vec4(1.0)) + 0.1);
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    ivec2 size = textureSize(u_ink, 0);
    vec4 ink = texelFetch(u_ink, texel, 0);
    // Cubes let the thickest ink lead, so that stirring makes marbling and not mud.
    vec4 shares = ink * ink * ink + 1e-12;
    float amount = 3.0 * dot(ink, vec4(1.0));
    float covered = amount / (1.0 + amount);
    // The thickest ink overshoots its colour, away from the ground's, and so seems to glow.
    float strength = 1.25 * covered * covered * (2.0 - covered) / (1.0 + 0.1 * covered);
    vec3 cones = mix(u_ground, palette_cones(shares / dot(shares, vec4(1.0))), strength);

    float slope = height_at(texel + ivec2(1, -1)) - height_at(texel + ivec2(-1, 1));
    slope *= 0.022 * float(min(size.x, size.y));
    float lit = p_relief * slope * inversesqrt(1.0 + slope * slope);
    vec3 light = from_cones(cones) * (1.0 + lit) + covered * max(lit, 0.0) * lit;
    color = vec4(to_srgb(tone_map(light)) + dither(gl_FragCoord.xy - u_rect.xy), 1.0);
}

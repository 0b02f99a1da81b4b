#include "vitrine/dither.glsl"
#include "vitrine/palette.glsl"
#include "vitrine/tone.glsl"

uniform sampler2D u_floor;

in vec2 v_uv;
out vec4 color;

void main() {
    vec3 seen = textureLod(u_floor, v_uv, 0.0).xyz;
    // Blue bends more than red, and so comes to a focus sooner. The sun is no point, and nor is a
    // pixel, so even a caustic is only so bright.
    vec3 area = seen.x + 0.1 * p_fringes * vec3(1.0, 0.0, -1.0);
    float width = 0.07 + 0.5 * fwidth(seen.x);
    vec3 sharp = inversesqrt(area * area + width * width);
    float soft = inversesqrt(seen.y * seen.y + 0.12);

    float lit = 1.0 - exp(-(0.05 + 0.25 * p_sunlight) * seen.z * (sharp.g + 0.55 * soft));
    vec3 light = from_cones(mix(palette_cones(1.1 * lit - 0.05), u_ground, exp(-12.0 * lit)));
    light *= sharp / sharp.g;
    color = vec4(to_srgb(tone_map(light)) + dither(gl_FragCoord.xy), 1.0);
}

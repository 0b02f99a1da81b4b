#include "scene.glsl"
#include "vitrine/canvas.glsl"
#include "vitrine/dither.glsl"
#include "vitrine/palette.glsl"
#include "vitrine/tone.glsl"

uniform sampler2D u_ridges;

in vec2 v_place;
out vec4 color;

void main() {
    vec3 below = textureLod(u_ridges, vec2(v_place.x, 0.5), 0.0).xyz - v_place.y;
    vec3 inside = clamp(below / (1.5 * pixel_width()) + 0.5, 0.0, 1.0);
    // Mist lies in the valleys, and more of it before the further ranges.
    vec3 mist = vec3(0.17, 0.07, 0.0) + vec3(0.24, 0.2, 0.05) * max(below, 0.0) / (summit() + 0.01);
    float haze = mix(mix(mist.x, mist.y, inside.y), mist.z, inside.z);
    vec3 rock = from_cones(mix(0.85 * u_ground, palette_cones(vec4(0.0, 0.65, 0.35, 0.0)), haze));
    color = vec4(to_srgb(rock) + dither(gl_FragCoord.xy), 1.0) * max(inside.x, max(inside.y, inside.z));
}

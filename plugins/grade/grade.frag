#include "vitrine/dither.glsl"
#include "vitrine/palette.glsl"
#include "vitrine/rotation.glsl"
#include "vitrine/tone.glsl"

in vec2 v_uv;
out vec4 color;

const float MIDDLE_GREY = 0.18;

void main() {
    vec4 seen = textureLod(p_image, v_uv, 0.0);
    vec3 light = to_linear(seen.rgb / max(seen.a, 1e-6));

    vec3 balance = exp2(p_warmth * vec3(0.5, 0.0, -0.8));
    light *= exp2(p_exposure) * balance / luminance(balance);

    // Hue and contrast leave each other alone: a turn keeps the luminance, and contrast scales it.
    float level = max(luminance(light), 1e-6);
    vec3 chroma = rotate(light - level, vec3(inversesqrt(3.0)), radians(p_hue));
    light = max(level + p_saturation * (chroma - luminance(chroma)), 0.0);
    float graded = MIDDLE_GREY * pow(level / MIDDLE_GREY, p_contrast);
    light *= graded / level;

    float stop = 4.0 * min(sqrt(graded), 1.0);
    vec3 painted = from_cones(mix(u_ground, palette_cones((stop - 1.0) / 3.0), min(stop, 1.0)));
    light = mix(light, painted, p_recolor);

    vec2 from_centre = 2.0 * v_uv - 1.0;
    float open = 1.0 - p_vignette * smoothstep(0.1, 2.0, dot(from_centre, from_centre));
    color = vec4(to_srgb(light * open * open) + dither(gl_FragCoord.xy), 1.0) * seen.a;
}

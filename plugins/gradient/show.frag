#include "vitrine/canvas.glsl"
#include "vitrine/dither.glsl"
#include "vitrine/palette.glsl"
#include "vitrine/random.glsl"
#include "vitrine/tone.glsl"

uniform sampler2D u_fields;

in vec2 v_uv;
out vec4 color;

// A fold lies at each whole `count`. This gives the light on its crest and the shadow beneath it.
// Out of `focus`, its edge melts away.
vec2 fold(float count, float focus) {
    float past = fract(count + 0.5) - 0.5;
    float haze = 1.0 - focus;
    float width = 1.5 * p_scale * pixel_width() + 0.3 * haze * haze * haze;
    float over = smoothstep(-width, width, past);
    float near = 1.0 - 2.0 * abs(past);
    near *= near;
    return vec2(over, 1.0 - over) * near * (0.35 + 0.65 * focus);
}

void main() {
    vec2 texels = vec2(textureSize(u_fields, 0));
    vec4 fields = textureLod(u_fields, (v_uv * (texels - 1.0) + 0.5) / texels, 0.0);
    vec2 relief = p_folds * (fold(fields.y, smoothstep(-0.6, 0.35, fields.w)) +
                             fold(fields.z, smoothstep(-0.6, 0.35, -fields.w)));

    float along = fields.x + (0.27 + 0.3 * p_glow) * relief.x - 0.3 * relief.y + 0.15 * (p_glow - 0.3);
    float shade = 1.0 - exp(-0.55 * relief.y - 2.2 * smoothstep(-0.35, 0.5, -along));
    vec3 light = from_cones(mix(palette_cones(along), u_ground, shade));
    light *= 1.0 + 4.0 * p_glow * relief.x * relief.x;

    float grain = 0.1 * p_grain * (random4(int(gl_FragCoord.x + u_rect.x), int(gl_FragCoord.y + u_rect.y)).x - 0.5);
    color = vec4(to_srgb(tone_map(light)) + grain + dither(gl_FragCoord.xy), 1.0);
}

// Each cell as a round dot, over the glow.

#include "vitrine/glow.glsl"
#include "vitrine/light.glsl"

uniform sampler2D u_colors;
in vec2 v_place;
in vec2 v_glow_uv;
out vec4 color;

void main() {
    vec4 cell = texelFetch(u_colors, ivec2(v_place), 0);

    // Cells too small to look round fill their squares.
    float side = float(p_cell_size);
    float inside = (0.47 * cell.a - length(fract(v_place) - 0.5)) * side;
    float coverage = side < 4.0 ? 1.0 : clamp(inside + 0.5, 0.0, 1.0);
    vec3 shown = mix(p_dead_color.rgb, cell.rgb, coverage);

    vec3 glow = texture(u_glow, v_glow_uv).rgb;
    shown += (1.0 - shown) * min(0.8 * p_glow * min(10.0 * p_trail, 1.0) * glow, 1.0);

    // Over a clear background, a pixel is as opaque as it stands out from that background.
    float contrast = max(brightest(abs(p_alive_color.rgb - p_dead_color.rgb)), 1e-3);
    float presence = min(brightest(abs(shown - p_dead_color.rgb)) / contrast, 1.0);
    color = vec4(shown, 1.0) * mix(p_dead_color.a, p_alive_color.a, presence);
}

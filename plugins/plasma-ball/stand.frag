// The stem and the foot, shaded as turned shapes that the discharge lights from above.

#include "vitrine/dither.glsl"
#include "ball.glsl"

in vec3 v_point;
out vec4 color;

void main() {
    float depth = -v_point.y;
    float outside = coverage(miss_distance(v_point) - 1.0);
    float stem = 0.032 + 0.05 * pow(smoothstep(0.5, 1.1, depth), 2.0);
    float foot = 0.4 + 0.42 * (depth - 0.9) * (depth - 0.9);
    float radius = mix(stem, foot, step(0.5, outside));

    float across = min(abs(v_point.x) / radius, 1.0);
    float edge_light = pow(across, 5.0);
    float sheen = exp(-30.0 * pow(abs(v_point.x / radius + 0.45), 2.0));
    vec3 tint = mix(p_tendril_color.rgb, p_electrode_color.rgb, exp(-2.0 * depth));
    vec3 light = tint * (0.1 + 0.45 * edge_light + 0.28 * sheen);
    light *= exp(-2.2 * max(depth - 1.0, 0.0));

    float aside = abs(v_point.x);
    float opacity = mix(0.6 * coverage(stem - aside), coverage(foot - aside), outside);
    opacity *= 1.0 - smoothstep(1.4, 1.9, depth);
    color = vec4(light + dither(gl_FragCoord.xy), 1.0) * opacity;
}

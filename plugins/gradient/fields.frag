// All that varies slowly, at a few texels' cost. The outermost texels lie on the canvas's edges.

#include "vitrine/noise.glsl"
#include "vitrine/rotation.glsl"
#include "vitrine/touch.glsl"

uniform vec4 u_drift;
uniform vec2 u_texels;

// The place in the palette; how many folds lie before this one, in two sets; which set stands out.
out vec4 fields;

void main() {
    vec2 uv = (gl_FragCoord.xy - 0.5) / (u_texels - 1.0);
    vec2 position = (2.0 * uv - 1.0) * u_canvas / min(u_canvas.x, u_canvas.y);
    float pressed = touched(position, 0.55);
    position = u_touch.xy + rotate(position - u_touch.xy, 1.1 * pressed) * (1.0 - 0.3 * pressed);

    vec2 at = rotate(position * p_scale, -radians(p_angle));
    float sway = noise(vec3(at * vec2(0.42, 0.25) + vec2(u_drift.y, 3.3), u_drift.x));
    at.y += 0.85 * sway;
    float first = noise(vec3(at * vec2(0.5, 0.45) + vec2(-u_drift.y, 40.7), u_drift.z));
    float second = noise(vec3(at * vec2(0.45, 0.4) + vec2(u_drift.x, 80.2), u_drift.y));
    float hue = noise(vec3(at * vec2(0.3, 0.5) + vec2(120.4, u_drift.y), u_drift.x));
    float focus = noise(vec3(at * vec2(0.5, 0.5) + vec2(u_drift.z, 160.9), u_drift.y));

    // A sine keeps every colour in the picture, however the noise falls.
    fields = vec4(0.47 + 0.36 * sin(1.25 * at.y + 0.5 * at.x + 2.2 * hue + TAU * u_drift.y / 2.0) + 0.2 * pressed,
                  1.1 * at.y + 0.16 * at.x + 0.6 * first + fract(u_drift.x),
                  0.8 * at.y - 0.2 * at.x + 0.6 * second - fract(u_drift.y), focus);
}

// The ink at the start: marbled, as if it had been stirred for a while.

#include "vitrine/noise.glsl"

uniform vec4 u_drift;
uniform vec2 u_texels;
out vec4 ink;

void main() {
    vec2 at = (2.0 * gl_FragCoord.xy / u_texels - 1.0) * u_canvas / min(u_canvas.x, u_canvas.y);
    for (int turn = 0; turn < 4; ++turn) {
        at += 0.15 * curl_noise(vec3(1.2 * at, u_drift.x));
    }
    float band = 7.0 * noise(vec3(0.6 * at, u_drift.y)) + at.x;
    vec4 shares = max(cos(band + 0.25 * TAU * vec4(0, 1, 2, 3)), 0.0);
    ink = min(2.0 * p_stir, 1.0) * shares * shares * smoothstep(-0.4, 0.6, noise(vec3(1.3 * at, u_drift.z)));
}

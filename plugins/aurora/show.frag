// Stretches the sky over the target, and adds the stars.

#include "scene.glsl"
#include "vitrine/canvas.glsl"
#include "vitrine/random.glsl"

uniform sampler2D u_sky;

in vec2 v_uv;
in vec2 v_position;
out vec4 color;

const float CELLS = 16.0;  // in a unit of v_position; each has one star

void main() {
    vec3 sky = textureLod(u_sky, v_uv, 0.0).rgb;

    vec2 at = CELLS * vec2(v_position.x + u_pan, v_position.y);
    vec4 star = random4(int(floor(at.x)) & 4095, int(floor(at.y)));
    // A star is never under a pixel wide, or it would flicker as it drifts. It dims instead.
    float size = 0.0022 + 0.0028 * star.z * star.z * star.z;
    float radius = max(size, 1.3 * pixel_width());
    vec2 away = (fract(at) - 0.15 - 0.7 * star.xy) / (CELLS * radius);
    float peak = max(1.0 - dot(away, away), 0.0) * size / radius;
    float twinkle = 0.7 + 0.6 * abs(fract(u_flicker.y + 16.0 * star.w) - 0.5);
    float rank = star.z * star.z;
    float light = 2.4 * p_stars * peak * peak * twinkle * (0.06 + rank * rank * rank) * v_uv.y;
    color = vec4(sky + (1.0 - sky) * light * mix(vec3(1.0, 0.85, 0.7), vec3(0.7, 0.85, 1.0), star.w), 1.0);
}

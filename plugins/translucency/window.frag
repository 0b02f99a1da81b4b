// A face of stained glass, lit by a lamp in the middle of the cube.

#include "rose.glsl"
#include "vitrine/camera.glsl"
#include "vitrine/outline.glsl"
#include "vitrine/tone.glsl"

uniform vec4 u_color;
uniform vec3 u_normal;

in vec3 v_point;
out vec4 color;

void main() {
    vec4 pane = pane_at(v_point, u_normal);
    float range = distance(u_eye, v_point);
    vec3 view = (u_eye - v_point) / range;
    float facing = dot(view, u_normal);
    float pixel = pixel_span(range);
    float glass = smoothstep(-0.7, 0.7, (pane.w - 0.008) * sqrt(abs(facing)) / pixel);

    // Blown glass is uneven, and the lamp flares in it where the line of sight passes near.
    vec3 ripple = sin(23.0 * v_point.yzx + 3.0 * sin(13.0 * v_point.zxy + 2.0 * sin(9.0 * v_point)));
    vec3 miss = cross(v_point + 0.035 * ripple, view);
    float flare = facing > 0.0 ? 3.0 / (1.0 + 14.0 * dot(miss, miss)) : 0.0;
    float lit = 2.0 * p_lamp * (1.3 / dot(v_point, v_point) + flare * (1.0 + flare));
    lit *= (1.0 + 0.06 * dot(ripple, vec3(1.0))) * (0.45 + 0.55 * smoothstep(0.0, 0.05, pane.w));
    vec3 light = (pane.rgb + 0.012 * flare) * (0.08 + lit) * (facing > 0.0 ? 1.0 : 0.3);

    vec3 seen = mix(vec3(0.05, 0.045, 0.05), to_srgb(tone_map(light)), glass);
    float alpha = mix(1.0, 1.0 - pow(1.0 - u_color.a + 1e-6, 2.5), glass);
    color = vec4(seen, alpha * clamp(inside_cube_outline(v_point, view, 1.0) / pixel, 0.0, 1.0));
}

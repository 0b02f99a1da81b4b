// A mirror shows the environment along R = 2 (N . V) N - V.

#include "vitrine/camera.glsl"
#include "vitrine/outline.glsl"
#include "vitrine/rotation.glsl"

uniform float u_radius;

in vec3 v_point;
in vec3 v_normal;
out vec4 color;

// How far inside the mirror's outline the line of sight passes.
float inside_outline(vec3 normal, vec3 view) {
#if TORUS
    // Nearby, the torus is a straight tube.
    vec3 across = normalize(cross(view, vec3(-v_point.y, v_point.x, 0.0)) + 1e-9);
    return u_radius * (1.0 - abs(dot(normal, across)));
#else
    // The core's outline, widened; and, for the round corners, the way out along the normal.
    float core = 1.0 - u_radius;
    vec3 outward = normalize(normal - dot(normal, view) * view + 1e-5);
    float reach = core * dot(abs(outward), vec3(1.0));
    float corner = reach - dot(v_point - dot(v_point, view) * view, outward);
    return u_radius + min(inside_cube_outline(v_point, view, core), corner);
#endif
}

void main() {
    float range = distance(u_eye, v_point);
    vec3 view = (u_eye - v_point) / range;
    vec3 normal = normalize(v_normal);
    vec3 reflected = 2.0 * dot(normal, view) * normal - view;

    // From the spinning mirror's space to the room's.
    reflected.zx = rotate(reflected.zx, p_spin);
    vec3 seen = texture(p_environment, reflected).rgb;
#if SATIN
    // An edge squeezes half the room into a few pixels, so it shows a far coarser copy of the room.
    vec3 past_core = max(abs(v_point) - (1.0 - u_radius), 0.0);
    float on_edge = length(min(past_core, past_core.yzx)) / pixel_span(range);
    float coarse = log2(float(textureSize(p_environment, 0).x)) - mix(6.0, 1.5, p_satin);
    vec3 satin = textureLod(p_environment, reflected, coarse).rgb;
    satin *= 1.0 + 0.7 * p_satin * satin;
    seen = mix(seen, satin, min(on_edge, 1.0) * min(4.0 * p_satin, 1.0));
#endif
    seen *= mix(vec3(1.0), p_tint.rgb, p_tint.a);

    color = vec4(seen, 1.0) * clamp(inside_outline(normal, view) / pixel_span(range), 0.0, 1.0);
}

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
    vec3 seen = texture(p_environment, reflected).rgb * mix(vec3(1.0), p_tint.rgb, p_tint.a);

    color = vec4(seen, 1.0) * clamp(inside_outline(normal, view) / pixel_span(range), 0.0, 1.0);
}

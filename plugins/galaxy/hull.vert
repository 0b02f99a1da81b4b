// A fan of corners round the hull's outline, or round the canvas if the outline has no end.

#include "vitrine/glow.glsl"
#include "hull.glsl"

out vec3 v_ray;
out vec2 v_glow_uv;
flat out vec3 v_hull_scale;

const float CORNERS = 24.0;

void main() {
    float angle = TAU * float(gl_VertexID) / CORNERS;
    vec2 corner = vec2(cos(angle), sin(angle)) / cos(PI / CORNERS);

    // The rays that touch a ball of radius 1 from `eye` do so on a circle.
    v_hull_scale = hull_scale();
    vec3 eye = u_eye * v_hull_scale;
    float nearness = 1.0 / dot(eye, eye);
    vec3 right = normalize(cross(eye, u_rays[1] * v_hull_scale));
    vec3 up = normalize(cross(right, eye));
    float radius = sqrt(max(1.0 - nearness, 0.0));
    vec3 touch = eye * nearness + radius * (corner.x * right + corner.y * up);

    vec3 seen = inverse(u_rays) * (touch / v_hull_scale - u_eye);
    float hull_depth = length(normalize(u_eye) / v_hull_scale);
    bool all_ahead = p_distance > 1.1 * hull_depth;
    vec2 position = all_ahead ? seen.xy / seen.z : target_radius() * 1.5 * corner;

    v_ray = u_rays * vec3(position, 1.0);
    v_glow_uv = glow_uv(position);
    gl_Position = vec4(canvas_to_clip(position), 0.0, 1.0);
}

// A polygon just around the ball or its shadow, so that no other pixel pays for them.

#include "ground.glsl"

uniform bool u_around_shadow;
out vec2 v_place;
out vec2 v_uv;
flat out vec2 v_uv_per_radius;

const float CORNERS = 16.0;

void main() {
    float angle = TAU * float(gl_VertexID) / CORNERS;
    vec2 corner = vec2(cos(angle), sin(angle)) / cos(PI / CORNERS);
    v_place = u_around_shadow ? shadow_centre() + SHADOW_RADIUS * corner
                              : (1.0 + 1.0 / u_ball.z) * corner;
    vec2 pixel = u_ball.xy + v_place * u_ball.z;
    v_uv = picture_uv(pixel);
    v_uv_per_radius = u_ball.z / u_picture_size;
    gl_Position = vec4(2.0 * (pixel - u_rect.xy) / u_rect.zw - 1.0, 0.0, 1.0);
}

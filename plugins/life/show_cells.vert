// One triangle that covers the target.

#include "vitrine/canvas.glsl"
#include "vitrine/glow.glsl"
#include "grid.glsl"

out vec2 v_place;
out vec2 v_glow_uv;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    vec2 pixel = u_rect.xy + corner * u_rect.zw;
    v_place = to_cells(pixel / u_canvas);
    v_glow_uv = glow_uv((pixel - 0.5 * u_canvas) * pixel_width());
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}

// One triangle that covers the target.

#include "ground.glsl"

out vec2 v_uv;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    v_uv = picture_uv(u_rect.xy + corner * u_rect.zw);
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}

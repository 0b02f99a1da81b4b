// Puts a skin of u_radius around the mesh's core, so that the whole reaches from -1 to 1.

#include "vitrine/camera.glsl"
#include "vitrine/mesh.glsl"
#include "vitrine/rotation.glsl"

uniform float u_radius;

out vec3 v_point;
out vec3 v_normal;

void main() {
    v_point = (1.0 - u_radius) * a_position + u_radius * a_normal;
    v_normal = a_normal;
#if TORUS
    // Its near side, which is drawn last, goes toward the eye: smooth edges need that order.
    float toward_eye = atan(u_eye.y, u_eye.x + 1e-6);
    v_point.xy = rotate(v_point.xy, toward_eye);
    v_normal.xy = rotate(v_normal.xy, toward_eye);
#endif
    gl_Position = u_clip * vec4(v_point, 1.0);
}

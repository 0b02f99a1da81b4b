#include "vitrine/camera.glsl"
#include "vitrine/mesh.glsl"

out vec3 v_point;

void main() {
    v_point = a_position;
    gl_Position = u_clip * vec4(a_position, 1.0);
}

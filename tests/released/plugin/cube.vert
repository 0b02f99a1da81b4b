#include "vitrine/camera.glsl"
#include "vitrine/mesh.glsl"

flat out int v_face;

void main() {
    v_face = gl_VertexID / 4;
    gl_Position = u_clip * vec4(a_position, 1.0);
}

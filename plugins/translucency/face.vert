#include "vitrine/camera.glsl"
#include "vitrine/mesh.glsl"

void main() {
    gl_Position = u_clip * vec4(a_position, 1.0);
}

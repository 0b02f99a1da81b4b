// A band along the canvas's bottom, as high as the mountains may be.

#include "scene.glsl"
#include "vitrine/canvas.glsl"

out vec2 v_place;  // 0 to 1 across the canvas, and the height above its bottom

void main() {
    v_place = vec2(gl_VertexID & 1, float(gl_VertexID >> 1) * (summit() + pixel_width()));
    vec2 position = vec2(2.0 * v_place.x * extent().x, v_place.y) - extent();
    gl_Position = vec4(canvas_to_clip(position), 0.0, 1.0);
}

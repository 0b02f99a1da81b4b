// Stretches a square from a piece of the line down to the plot's floor.

#include "pixels.glsl"
#include "vitrine/mesh.glsl"

layout(location = 3) in vec4 a_ends;
layout(location = 4) in vec2 a_floor_and_ceiling;
layout(location = 5) in vec4 a_color;

out vec4 v_color;

void main() {
    vec2 pixel = a_uv.x < 0.5 ? a_ends.xy : a_ends.zw;
    float bottom = a_floor_and_ceiling.x;
    if (a_uv.y < 0.5) pixel.y = bottom;
    v_color = a_color * mix(0.06, 1.0, (pixel.y - bottom) / (a_floor_and_ceiling.y - bottom));
    gl_Position = pixel_to_clip(pixel);
}

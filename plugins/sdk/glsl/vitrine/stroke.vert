// Stretches a square over a vitrine::Stroke, with a pixel to spare all round.

#include "vitrine/canvas.glsl"
#include "vitrine/mesh.glsl"

layout(location = 3) in vec4 a_ends;
layout(location = 4) in vec4 a_color;
layout(location = 5) in vec3 a_width_and_depths;

out vec2 v_offset;  // in pixels from the stroke's middle, along it and across it
flat out vec2 v_half_size;
flat out vec4 v_color;

void main() {
    vec2 half_line = 0.5 * (a_ends.zw - a_ends.xy);
    float half_length = length(half_line);
    vec2 along = half_length > 1e-7 ? half_line / half_length : vec2(1.0, 0.0);

    // A stroke thinner than a pixel is drawn fainter instead.
    float width = a_width_and_depths.x / pixel_width();
    v_half_size = vec2(half_length / pixel_width(), 0.5 * max(width, 1.0));
    v_color = vec4(a_color.rgb, 1.0) * a_color.a * min(width, 1.0);
    v_offset = a_position.xy * (vec2(v_half_size.x, 0.0) + v_half_size.y + 1.0);

    vec2 offset = mat2(along, -along.y, along.x) * v_offset * pixel_width();
    float depth = mix(a_width_and_depths.y, a_width_and_depths.z, a_uv.x);
    gl_Position = vec4(canvas_to_clip(a_ends.xy + half_line + offset), depth, 1.0);
}

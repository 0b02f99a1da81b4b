// Stretches a square over a Ray and its glow.

#include "vitrine/canvas.glsl"
#include "vitrine/mesh.glsl"

layout(location = 3) in vec4 a_ends;
layout(location = 4) in vec4 a_foot_color;
layout(location = 5) in vec4 a_tip_color;
layout(location = 6) in vec2 a_radius_and_glow;

out vec2 v_offset;      // in pixels from its foot, along it and across it
flat out vec3 v_sizes;  // its length, its radius, and how far its glow reaches
flat out vec4 v_foot_color;
flat out vec4 v_tip_color;

void main() {
    vec2 line = a_ends.zw - a_ends.xy;
    vec2 along = length(line) > 1e-6 ? normalize(line) : vec2(0.0, 1.0);
    v_sizes = vec3(length(line), a_radius_and_glow) / pixel_width();
    v_offset = a_position.xy * (v_sizes.y + v_sizes.z + 1.0) + vec2(a_uv.x * v_sizes.x, 0.0);
    v_foot_color = vec4(a_foot_color.rgb, 1.0) * a_foot_color.a;
    v_tip_color = vec4(a_tip_color.rgb, 1.0) * a_tip_color.a;

    vec2 offset = mat2(along, -along.y, along.x) * v_offset * pixel_width();
    gl_Position = vec4(canvas_to_clip(a_ends.xy + offset), 0.0, 1.0);
}

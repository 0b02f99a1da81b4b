// Stretches a square over a bar, with a pixel to spare at its sides and tip.

#include "pixels.glsl"
#include "vitrine/mesh.glsl"

layout(location = 3) in vec4 a_sides_foot_tip;
layout(location = 4) in vec2 a_clip;
layout(location = 5) in vec4 a_color;

out vec2 v_offset;  // in pixels from the middle of its tip: across, and away from its foot
flat out float v_half_width;
out vec4 v_color;

void main() {
    vec2 sides = a_sides_foot_tip.xy;
    float foot = a_sides_foot_tip.z;
    float tip = a_sides_foot_tip.w;
    float away = tip < foot ? -1.0 : 1.0;
    vec2 pixel = mix(vec2(sides.x - 1.0, foot), vec2(sides.y + 1.0, tip + away), a_uv);
    pixel.x = clamp(pixel.x, a_clip.x, a_clip.y);

    v_offset = vec2(pixel.x - 0.5 * (sides.x + sides.y), (pixel.y - tip) * away);
    v_half_width = 0.5 * (sides.y - sides.x);
    v_color = a_color * mix(0.4, 1.0, a_uv.y);
    gl_Position = pixel_to_clip(pixel);
}

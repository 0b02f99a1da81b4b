// One step of a particle's path, as two triangles. Steps share their ends, so that each pixel of
// the path is drawn once at any frame rate.

#include "life.glsl"
#include "vitrine/canvas.glsl"

uniform sampler2D u_before;
uniform sampler2D u_after;
uniform float u_gain;

out float v_across;  // -1 to 1
out vec2 v_ink;

void main() {
    int index = gl_VertexID / 6;
    int corner = gl_VertexID - 6 * index;
    bool ahead = corner == 2 || corner > 3;
    v_across = (corner & 1) == 0 ? -1.0 : 1.0;

    ivec2 texel = ivec2(index & (COLUMNS - 1), index / COLUMNS);
    vec4 before = texelFetch(u_before, texel, 0);
    vec4 after = texelFetch(u_after, texel, 0);
    float age = age_of(index);
    vec4 end = ahead || just_born(age) ? after : before;
    vec2 look = unpack_look(after.w);

    float lived = max(fract(age) - (ahead ? 0.0 : u_life.y), 0.0);
    float light = look.y * smoothstep(0.0, 0.15, lived) * smoothstep(0.0, 0.2, 1.0 - lived);
    if (!ahead) light *= exp(-u_seconds / p_trail);
    v_ink = u_gain * light * vec2(1.0, look.x);

    float half_width = max(p_thickness * (0.003 + 0.003 * look.y), 1.3 * pixel_width());
    vec2 position = end.xy + v_across * half_width * vec2(-sin(end.z), cos(end.z));
    gl_Position = vec4(canvas_to_clip(position), 0.0, 1.0);
}

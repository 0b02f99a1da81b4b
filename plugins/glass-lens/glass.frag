// The ball: refraction, then absorption, then highlights.

#include "ground.glsl"

uniform sampler2D u_offsets;
in vec2 v_place;
in vec2 v_uv;
flat in vec2 v_uv_per_radius;
out vec4 color;

const vec3 TO_LAMP = vec3(-0.56, 0.68, 0.47);
const vec4 DIM_ROOM = vec4(0.07, 0.08, 0.1, 1.0);

// The other three quarters are mirror images of the one in the table.
vec4 look_up(vec2 place) {
    float size = float(textureSize(u_offsets, 0).x);
    return texture(u_offsets, (abs(place) * (size - 1.0) + 0.5) / size);
}

// Towards the rim a pixel spans a long strip of the picture. Three samples along it, and a mipmap
// where the picture has one, keep that from sparkling.
vec4 refracted(vec4 entry, float r) {
    vec2 offset = sign(v_place) * entry.xy;
    vec2 uv = v_uv + offset * v_uv_per_radius;
    vec2 stride = v_place / max(r, 1e-4) * max(entry.z - 1.0, 0.0) / (3.0 * u_picture_size);
    // Each sample stands for a third of the strip, so it takes a finer mipmap than GL would.
    const float FINER = -1.0;
    vec4 sum = texture(p_image, uv - stride, FINER) + texture(p_image, uv, FINER) +
               texture(p_image, uv + stride, FINER);
    return mix(DIM_ROOM, shaded(sum / 3.0, v_place + offset), entry.w);
}

// How much of the room's light the glass mirrors towards the eye.
float mirrored_light(vec3 normal) {
    vec3 mirrored = 2.0 * normal.z * normal - vec3(0.0, 0.0, 1.0);
    float to_lamp = dot(mirrored, TO_LAMP);
    float lamp = smoothstep(0.955, 0.972, to_lamp) + 0.22 * pow(max(to_lamp, 0.0), 5.0);
    // The same lamp, mirrored in the inside of the far wall.
    float echo = 0.3 * smoothstep(0.965, 1.0, dot(mirrored, TO_LAMP * vec3(-1.0, -1.0, 1.0)));
    float grazing = pow(1.0 - normal.z, 3.0) * (0.55 + 0.45 * dot(normal.xy, TO_LAMP.xy));
    return min(lamp + echo + grazing, 1.0);
}

vec4 offsets_as_colour(vec4 entry) {
    vec2 size = abs(entry.xy) / (0.5 + abs(entry.xy));
    return vec4(size, 0.6 * length(size) * step(entry.x + entry.y, 0.0), 1.0);
}

void main() {
    float r = length(v_place);
    vec3 normal = vec3(v_place, sqrt(max(1.0 - r * r, 0.0)));
    vec4 entry = look_up(v_place);

    vec4 glass = refracted(entry, r);
    // Beer's law, over a path that is normal.z diameters long.
    glass.rgb *= pow(max(p_glass_color.rgb, 1e-3), vec3(p_absorption * normal.z));
    glass = mix(glass, vec4(1.0), p_highlight * mirrored_light(normal));
    if (p_show_offsets) glass = offsets_as_colour(entry);

    float coverage = clamp(0.5 + (1.0 - r) * u_ball.z, 0.0, 1.0);
    color = mix(shaded(texture(p_image, v_uv), v_place), glass, coverage);
}

// The glow of the disk and the bulge along each ray, drawn at reduced size.

#include "vitrine/camera.glsl"
#include "vitrine/dither.glsl"
#include "map.glsl"

uniform sampler2D u_map;
in vec2 v_position;
out vec4 color;

const float MOST_SAMPLES = 12.0;
const float SAMPLE_SPACING = 0.1;

// Rises from -1 to 1 as x passes through a layer about `width` thick on either side of 0.
float through(float x, float width) {
    return x * inversesqrt(x * x + width * width);
}

// Gathers the disk's light from front to back. A ray that crosses it steeply takes one sample. A
// grazing one takes more, but a disk seen edge on covers few pixels.
vec3 disk_light(vec3 ray, out vec3 clear) {
    float middle = -dot(u_eye, ray);
    float reach = sqrt(max(MAP_RADIUS * MAP_RADIUS + middle * middle - dot(u_eye, u_eye), 0.0));
    float climb = ray.z < 0.0 ? min(ray.z, -1e-4) : max(ray.z, 1e-4);
    float height = 0.004 + 0.4 * p_thickness;
    float enter = through(u_eye.z + climb * max(middle - reach, 0.0), height);
    float leave = through(u_eye.z + climb * max(middle + reach, 0.0), height);

    // The matter met, 1 for a ray straight through. It is capped to keep an edge from burning out.
    float column = 0.5 * (leave - enter) / climb;
    float samples = clamp(2.0 * height * column / SAMPLE_SPACING, 1.0, MOST_SAMPLES);
    column *= inversesqrt(1.0 + 0.03 * column * column);

    vec3 light = vec3(0.0);
    clear = vec3(1.0);
    for (float done = 0.0; done < samples; ++done) {
        // The last sample counts in part, so no edge shows where their number changes.
        float part = min(samples - done, 1.0);
        float level = mix(enter, leave, (done + 0.5 * part) / samples);
        float off_plane = max(1.0 - level * level, 1e-6);
        float z = height * level * inversesqrt(off_plane);
        vec4 disk = read_map(u_map, u_eye.xy + ray.xy * ((z - u_eye.z) / climb));

        float matter = column * part / samples;
        vec3 veil = 1.0 / (1.0 + DUST_OPACITY * (0.5 * disk.a * matter * off_plane * off_plane));
        light += clear * veil * disk.rgb * matter;
        clear *= veil * veil;
    }
    return light;
}

// `clear` is what the disk's dust lets through of the half that lies behind it.
vec3 bulge_light(vec3 ray, vec3 clear) {
    // In this space the bulge is a ball of radius 1.
    vec3 scale = 1.0 / (p_bulge_radius * vec3(1.0, 1.0, max(p_bulge_flattening, 0.05)));
    vec3 eye = u_eye * scale;
    vec3 along = normalize(ray * scale);
    float to_nearest = -dot(eye, along);
    vec3 nearest = eye + to_nearest * along;
    float miss2 = dot(nearest, nearest);

    float ahead = 0.5 + 0.5 * through(to_nearest, 0.5);
    float behind_disk = 0.5 + 0.5 * through(nearest.z * sign(along.z), 0.35);
    float light = 1.5 * p_bulge_share * inversesqrt(miss2 + 0.003) / (1.0 + 0.8 * miss2);
    return p_bulge_color.rgb * light * ahead * mix(vec3(1.0), clear, behind_disk);
}

void main() {
    vec3 ray = normalize(u_rays * vec3(v_position, 1.0));
    vec3 clear;
    vec3 light = disk_light(ray, clear) * (1.0 - p_bulge_share);
    light += bulge_light(ray, clear);

    vec3 shown = 1.0 - exp(-1.4 * p_glow * p_brightness * light) + dither(gl_FragCoord.xy);
    color = vec4(shown, max(shown.r, max(shown.g, shown.b)));
}

// The glow of the disk and the bulge along each ray, drawn at reduced size.

#include "vitrine/dither.glsl"
#include "vitrine/light.glsl"
#include "map.glsl"

uniform sampler2D u_map;
in vec3 v_ray;
flat in vec3 v_hull_scale;
out vec4 color;

const float MOST_SAMPLES = 16.0;
const float SAMPLE_SPACING = 0.12;

// Rises from -1 to 1 as x passes through a layer about `width` thick on either side of 0.
float through(float x, float width) {
    return x * inversesqrt(x * x + width * width);
}

// Gathers the disk's light between two distances, front to back. A ray that crosses the disk
// steeply takes one sample. A grazing one takes more, but a disk seen edge on covers few pixels.
vec3 disk_light(vec3 ray, vec2 span, out vec3 clear) {
    float climb = ray.z < 0.0 ? min(ray.z, -1e-4) : max(ray.z, 1e-4);
    float run = 1.0 / climb;
    float height = 0.004 + 0.4 * p_thickness;
    float enter = through(u_eye.z + climb * span.x, height);
    float leave = through(u_eye.z + climb * span.y, height);

    // The matter met, 1 for a ray straight through. It is capped to keep an edge from burning out.
    float column = 0.5 * (leave - enter) * run;
    float crossing = min(span.y - span.x, 2.5 * height * abs(run));
    float samples = clamp(crossing * (1.0 / SAMPLE_SPACING), 1.0, MOST_SAMPLES);
    float share = 1.0 / samples;
    column *= share * inversesqrt(1.0 + 0.03 * column * column);

    vec3 light = vec3(0.0);
    clear = vec3(1.0);
    // Mesa would unroll a loop that counts up to a known limit, and then run all of it.
    for (float left = samples; left > 0.0; --left) {
        // The last sample counts in part, so no edge shows where their number changes.
        float part = min(left, 1.0);
        float level = mix(leave, enter, (left - 0.5 * part) * share);
        float in_plane = max(1.0 - level * level, 1e-6);
        float z = height * level * inversesqrt(in_plane);
        vec4 disk = read_map(u_map, u_eye.xy + ray.xy * ((z - u_eye.z) * run));

        // Dust lies in a thinner layer than stars do, and hides half of those around it.
        float matter = column * part;
        vec3 veil = 1.0 / (1.0 + DUST_OPACITY * (disk.a * matter * in_plane * in_plane));
        light += clear * veil * disk.rgb * matter;
        clear *= veil * veil;
    }
    return light;
}

// `clear` is what the disk's dust lets through of the half that lies behind it.
vec3 bulge_light(vec3 ray, vec3 clear) {
    // In this space the bulge is a ball of radius 1.
    vec3 scale = vec3(1.0, 1.0, 1.0 / max(p_bulge_flattening, 0.05));
    vec3 eye = u_eye * scale * (1.0 / p_bulge_radius);
    vec3 along = normalize(ray * scale);
    float to_nearest = -dot(eye, along);
    vec3 nearest = eye + to_nearest * along;
    float miss2 = dot(nearest, nearest);

    float ahead = 0.5 + 0.5 * through(to_nearest, 0.5);
    float behind_disk = 0.5 + 0.5 * through(nearest.z * sign(along.z), 0.35);
    float fading = max(1.0 - 0.39 * miss2, 0.0);
    float light = 1.9 * p_bulge_share * inversesqrt(miss2 + 0.002) * fading * fading * fading;
    vec3 tint = mix(p_bulge_color.rgb, vec3(1.0), 0.2);
    return tint * light * ahead * mix(vec3(1.0), clear, behind_disk);
}

// The distances at which the ray enters and leaves the hull; equal if it misses.
vec2 span_in_hull(vec3 ray) {
    vec3 eye = u_eye * v_hull_scale;
    vec3 along = ray * v_hull_scale;
    float stretch = 1.0 / dot(along, along);
    float middle = -dot(eye, along) * stretch;
    float reach = sqrt(max(middle * middle + (1.0 - dot(eye, eye)) * stretch, 0.0));
    return max(middle + vec2(-reach, reach), 0.0);
}

void main() {
    vec3 ray = normalize(v_ray);
    vec3 clear;
    vec3 light = disk_light(ray, span_in_hull(ray), clear) * (1.0 - p_bulge_share);
    light = (light + bulge_light(ray, clear)) * (p_glow * p_brightness);

    // Nears white and never clips, much as 1 - exp(-1.6 light) does.
    color = emit(1.0 - 1.0 / (1.0 + light * (1.6 + 1.5 * light)) + dither(gl_FragCoord.xy));
}

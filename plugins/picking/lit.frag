// A glossy face whose normal bends near its edges, so that they catch the light as if rounded.

#include "vitrine/camera.glsl"
#include "vitrine/dither.glsl"
#include "vitrine/outline.glsl"

const float BEVEL = 0.14;
const float WRAP = 0.08;

in vec3 v_point;
flat in vec3 v_eye;
flat in vec3 v_key;
flat in vec3 v_core;
flat in vec3 v_paint;
flat in vec3 v_glow;
flat in float v_highlight;
out vec4 color;

// Schlick's stand-in for a power of the cosine.
float gloss(float cosine, float sharpness) {
    cosine = max(cosine, 0.0);
    return cosine / (sharpness - sharpness * cosine + cosine);
}

vec3 shade(vec3 normal, vec3 ray) {
    float facing = dot(normal, v_key);
    // Some of the lamp wraps round, so that faces turned from it can still be told apart.
    float key = max(facing, 0.0) + WRAP * (1.0 + facing);
    float shine = gloss(dot(reflect(ray, normal), v_key), 12.0);
    float core = max(dot(normal, v_core), 0.0);
    float head_on = dot(normal, ray);
    vec3 light = v_glow * head_on * head_on + v_paint * key + 0.6 * shine * shine;
    return sqrt(light + 1.5 * core * core * p_core_color.rgb * p_core_color.rgb);
}

// 1 within the face, falling to 0 over the pixel at its edge.
float inside_face(vec3 from_edges, float pixel) {
    float nearest = min(from_edges.x, min(from_edges.y, from_edges.z));
    float furthest = max(from_edges.x, max(from_edges.y, from_edges.z));
    float middle = from_edges.x + from_edges.y + from_edges.z - nearest - furthest;
    return min(middle / pixel, 1.0);
}

void main() {
    float range = distance(v_point, v_eye);
    vec3 ray = (v_point - v_eye) / range;
    float pixel = pixel_span(range);

    // Two faces agree on the normal along their edge, which therefore needs no other smoothing.
    float flat_part = 1.0 - clamp(1.5 * pixel, BEVEL, 0.6);
    vec3 normal = normalize(v_point - clamp(v_point, -flat_part, flat_part));
    vec3 seen = min(shade(normal, ray), 1.0);

    float highlight = v_highlight * p_highlight_color.a * inside_face(1.0 - abs(v_point), pixel);
    seen = mix(seen, p_highlight_color.rgb, highlight) + dither(gl_FragCoord.xy);

    float coverage = inside_cube_outline(v_point, ray, 1.0) / pixel;
    color = vec4(seen, 1.0) * clamp(coverage, 0.0, 1.0);
}

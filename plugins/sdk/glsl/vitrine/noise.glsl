// Smooth noise: Perlin's gradient noise, with features about one unit wide.

// The noise repeats after this much along each axis. So a rate with this period can be a
// coordinate: the picture does not jump when it wraps, and is as fine after months as at the start.
const float NOISE_PERIOD = 256.0;

// The slope at a corner of the lattice, each component from -1 to 1.
vec3 noise_corner(ivec3 corner) {
    uvec3 wrapped = uvec3(corner & 255);
    uint bits = (wrapped.x | wrapped.y << 8u | wrapped.z << 16u) * 0x9e3779b1u + 0x7f4a7c15u;
    bits = (bits ^ bits >> 15u) * 0x85ebca6bu;
    bits = (bits ^ bits >> 13u) * 0xc2b2ae35u;
    return vec3(ivec3(bits >> 22u, bits >> 12u, bits >> 2u) & 1023) / 511.5 - 1.0;
}

// The plane through a corner: its slope, and its height at `inside`.
vec4 noise_plane(ivec3 cell, vec3 inside, ivec3 corner) {
    vec3 slope = noise_corner(cell + corner);
    return vec4(slope, dot(slope, inside - vec3(corner)));
}

// Blends two planes along an axis. The second term is the product rule's.
vec4 noise_blend(vec4 a, vec4 b, float weight, vec3 weight_slope) {
    return mix(a, b, weight) + vec4((b.w - a.w) * weight_slope, 0.0);
}

// The noise in w, and its exact gradient in x, y and z.
vec4 noise_with_slope(vec3 at) {
    ivec3 cell = ivec3(floor(at));
    vec3 f = at - floor(at);
    vec3 w = f * f * f * (f * (6.0 * f - 15.0) + 10.0);
    vec3 dw = 30.0 * f * f * (f - 1.0) * (f - 1.0);
    vec4 edges[4];
    for (int i = 0; i < 4; ++i) {
        edges[i] = noise_blend(noise_plane(cell, f, ivec3(0, i & 1, i >> 1)),
                               noise_plane(cell, f, ivec3(1, i & 1, i >> 1)), w.x, vec3(dw.x, 0, 0));
    }
    vec4 near = noise_blend(edges[0], edges[1], w.y, vec3(0, dw.y, 0));
    vec4 far = noise_blend(edges[2], edges[3], w.y, vec3(0, dw.y, 0));
    return 1.5 * noise_blend(near, far, w.z, vec3(0, 0, dw.z));
}

// 0 on average, and seldom beyond -1 or 1. To animate a plane, give a rate as z.
float noise(vec3 at) {
    return noise_with_slope(at).w;
}

float noise(vec2 at) {
    return noise(vec3(at, 0.5));
}

// Clouds: each octave is twice as fine and half as strong as the one before.
float fractal_noise(vec3 at, int octaves) {
    float sum = 0.0;
    float strength = 0.75;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += strength * noise(at);
        at = mod(2.0 * at + vec3(17.3, 5.7, 11.1), NOISE_PERIOD);
        strength *= 0.5;
    }
    return sum;
}

// A velocity in the plane of x and y, about 1 long, that swirls and never gathers or spreads.
vec2 curl_noise(vec3 at) {
    vec4 field = noise_with_slope(at);
    return vec2(field.y, -field.x);
}

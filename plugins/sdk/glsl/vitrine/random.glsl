// Random numbers that follow from an index, so the same index always gives the same picture.

// Four well-mixed words from four: the pcg4d hash of Jarzynski and Olano (JCGT 9(3), 2020).
uvec4 hash4(uvec4 v) {
    v = v * 1664525u + 1013904223u;
    for (int pass = 0; pass < 2; ++pass) {
        v.x += v.y * v.w;
        v.y += v.z * v.x;
        v.z += v.x * v.y;
        v.w += v.y * v.z;
        if (pass == 0) v ^= v >> 16u;
    }
    return v;
}

// Four independent numbers, uniform in [0, 1). Use the spare arguments for a seed or a purpose.
vec4 random4(int a, int b, int c) {
    return vec4(ivec4(hash4(uvec4(a, b, c, 0)) >> 8u)) / 16777216.0;
}

vec4 random4(int a, int b) {
    return random4(a, b, 0);
}

// Turns two uniform numbers into a unit vector, evenly spread over the sphere.
vec3 random_direction(vec2 uniforms) {
    float z = 2.0 * uniforms.x - 1.0;
    float azimuth = TAU * uniforms.y;
    return vec3(sqrt(1.0 - z * z) * vec2(cos(azimuth), sin(azimuth)), z);
}

// Lookups in Shadertoy's channels. An image that is asked for a direction is read as a panorama
// with -z at its middle, as an environment is.

vec4 vitrine_textureLod(sampler2D image, vec2 at, float lod) { return textureLod(image, at, lod); }
vec4 vitrine_textureLod(samplerCube cube, vec3 at, float lod) { return textureLod(cube, at, lod); }
vec4 vitrine_textureLod(sampler2D image, vec3 toward, float lod) {
    vec2 angles = vec2(atan(toward.x, -toward.z), atan(toward.y, length(toward.xz)));
    return textureLod(image, 0.5 + degrees(angles) / vec2(360.0, 180.0), lod);
}

// A level from derivatives would draw a line where the panorama's ends meet.
vec4 vitrine_texture(sampler2D image, vec3 toward, float bias) {
    return vitrine_textureLod(image, toward, bias);
}
vec4 vitrine_texture(sampler2D image, vec3 toward) { return vitrine_texture(image, toward, 0.0); }

// A divisor as it is, but with a zero that the compiler cannot see. Other constants still fold.
uniform float vitrine_zero;

float vitrine_divisor(float x) { return x == 0.0 ? vitrine_zero : x; }
#define VITRINE_FLOATS(T) T vitrine_divisor(T x) { return mix(x, T(vitrine_zero), equal(x, T(0))); }
#define VITRINE_OTHER(T) T vitrine_divisor(T x) { return x; }
VITRINE_FLOATS(vec2) VITRINE_FLOATS(vec3) VITRINE_FLOATS(vec4)
VITRINE_OTHER(int) VITRINE_OTHER(ivec2) VITRINE_OTHER(ivec3) VITRINE_OTHER(ivec4)
VITRINE_OTHER(uint) VITRINE_OTHER(uvec2) VITRINE_OTHER(uvec3) VITRINE_OTHER(uvec4)
VITRINE_OTHER(mat2) VITRINE_OTHER(mat2x3) VITRINE_OTHER(mat2x4)
VITRINE_OTHER(mat3x2) VITRINE_OTHER(mat3) VITRINE_OTHER(mat3x4)
VITRINE_OTHER(mat4x2) VITRINE_OTHER(mat4x3) VITRINE_OTHER(mat4)

#define VITRINE_STEP(E, T) T vitrine_smoothstep(E a, E b, T x) { return smoothstep(0.0, 1.0, (x - a) / vitrine_divisor(b - a)); }
VITRINE_STEP(float, float) VITRINE_STEP(float, vec2) VITRINE_STEP(float, vec3)
VITRINE_STEP(float, vec4) VITRINE_STEP(vec2, vec2) VITRINE_STEP(vec3, vec3) VITRINE_STEP(vec4, vec4)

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

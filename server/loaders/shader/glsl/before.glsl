// Stands before both stages of every shader file. All that needs a built-in function is defined
// here, where no variable of the author's can hide it yet.

#define VITRINE 1
#define VITRINE_WEBGL_VERSION 300
#define HW_PERFORMANCE 1  // Shadertoy's

uniform vec2 RENDERSIZE;
uniform vec4 vitrine_drag;  // Shadertoy's iMouse, for ISF
// Not const, which would make errors of the constant indices in other passes' branches.
int PASSINDEX = VITRINE_PASS;

#ifdef VITRINE_VERTEX

out vec2 isf_FragNormCoord;

vec4 vitrine_corner() {
#ifdef VITRINE_QUAD
    const float reach = 2.0;
#else
    const float reach = 4.0;
#endif
    return vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * reach - 1.0, 0.0, 1.0);
}

vec4 vitrine_coordinates[1] = vec4[](vec4(vitrine_corner().xy * 0.5 + 0.5, 0.0, 1.0));

void isf_vertShaderInit() {
    gl_Position = vitrine_corner();
    isf_FragNormCoord = vitrine_coordinates[0].xy;
}

#else

in vec2 isf_FragNormCoord;
vec4 vitrine_coordinates[1] = vec4[](vec4(isf_FragNormCoord, 0.0, 1.0));
#ifdef VITRINE_PART
uniform vec4 vitrine_origin;  // where the target lies within the whole picture
vec4 vitrine_pixel = gl_FragCoord + vitrine_origin;
#else
vec4 vitrine_pixel = gl_FragCoord;
#endif
vec4 vitrine_color[1] = vec4[](vec4(0.0));
out vec4 vitrine_result;

void vitrine_finish(vec4 color) {
#if defined(VITRINE_INTO_BUFFER)
    vitrine_result = color;
#elif defined(VITRINE_OPAQUE)
    vitrine_result = vec4(color.rgb, 1.0);
#else
    // The target clamps too, so for a shader that is always opaque this compiles to nothing.
    vec4 held = clamp(color, 0.0, 1.0);
    vitrine_result = held.a == 1.0 ? color : vec4(held.rgb * held.a, held.a);
#endif
}

vec4 vitrine_texture(sampler2D image, vec2 at, float bias) { return texture(image, at, bias); }
vec4 vitrine_texture(samplerCube image, vec3 at, float bias) { return texture(image, at, bias); }
vec4 IMG_NORM_PIXEL(sampler2D image, vec2 at, float bias) { return texture(image, at, bias); }
vec4 IMG_PIXEL(sampler2D image, vec2 at, float bias) {
    return texture(image, at / vec2(textureSize(image, 0)), bias);
}

#endif

vec4 vitrine_texture(sampler2D image, vec2 at) { return texture(image, at); }
vec4 vitrine_texture(samplerCube image, vec3 at) { return texture(image, at); }

vec2 IMG_SIZE(sampler2D image) { return vec2(textureSize(image, 0)); }
vec2 IMG_SIZE(samplerCube image) { return vec2(textureSize(image, 0)); }
vec4 IMG_NORM_PIXEL(sampler2D image, vec2 at) { return texture(image, at); }
vec4 IMG_PIXEL(sampler2D image, vec2 at) { return texture(image, at / IMG_SIZE(image)); }
vec4 IMG_THIS_NORM_PIXEL(sampler2D image) { return texture(image, isf_FragNormCoord); }
vec4 IMG_THIS_PIXEL(sampler2D image) { return texture(image, isf_FragNormCoord); }

float vitrine_whole_pow(float base, float exponent) {
    float size = pow(abs(base), exponent);
    return base < 0.0 && mod(exponent, 2.0) == 1.0 ? -size : size;
}

// The same for a constant, whose value may call only built-in functions.
#define vitrine_constant_pow(base, exponent) (pow(abs(float(base)), float(exponent)) * (int(exponent) % 2 == 1 ? sign(float(base)) : 1.0))

// From premultiplied alpha. Added light is brighter than its alpha, and would be lost if the alpha
// were not raised to hold it.
vec4 vitrine_straight(vec4 color) {
    float alpha = max(max(color.r, color.g), max(color.b, color.a));
    return vec4(color.rgb / max(alpha, 1e-6), alpha);
}

// What MadMapper adds to ISF for an effect on a surface, here a surface that fills the picture.

#ifdef VITRINE_VERTEX
vec2 in_Vertex = vitrine_corner().xy;
vec2 in_TexCoord0 = in_Vertex * 0.5 + 0.5;
vec2 in_TexCoord1 = in_TexCoord0;
const mat4 modelViewProjectionMatrix = mat4(1.0);
const mat4 textureMatrix = mat4(1.0);
#endif

const vec4 modulationColor = vec4(1.0);

#define MM_SHADER_NORM_PIXEL(at) vitrine_straight(IMG_NORM_PIXEL(inputImage, at))
#define MM_SHADER_THIS_NORM_PIXEL() MM_SHADER_NORM_PIXEL(isf_FragNormCoord)

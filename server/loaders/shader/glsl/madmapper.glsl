// What MadMapper adds to ISF for an effect on a surface.

const vec4 modulationColor = vec4(1.0);

#define MM_SHADER_NORM_PIXEL(at) vitrine_straight(IMG_NORM_PIXEL(inputImage, at))
#define MM_SHADER_THIS_NORM_PIXEL() MM_SHADER_NORM_PIXEL(isf_FragNormCoord)

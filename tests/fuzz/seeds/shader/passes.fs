/*{
  "ISFVSN": "2", "CATEGORIES": ["Blur"], "DESCRIPTION": "Every kind of input and pass",
  "INPUTS": [
    {"NAME": "inputImage", "TYPE": "image"},
    {"NAME": "blur", "TYPE": "float", "DEFAULT": 2, "MIN": 1, "MAX": 8, "LABEL": "Blur"},
    {"NAME": "mode", "TYPE": "long", "VALUES": [0, 2], "LABELS": ["a", "b"], "DEFAULT": 2},
    {"NAME": "at", "TYPE": "point2D", "DEFAULT": [1, 2], "MIN": [0, 0], "MAX": [4, 4]},
    {"NAME": "tint", "TYPE": "color", "DEFAULT": [1, 0, 0, 1]},
    {"NAME": "on", "TYPE": "bool"}, {"NAME": "go", "TYPE": "event"},
    {"NAME": "sound", "TYPE": "audioFFT", "MAX": 16},
  ],
  "IMPORTED": {"noise": {"PATH": "noise.png"}},
  "PERSISTENT_BUFFERS": ["small"],
  "PASSES": [{"TARGET": "small", "FLOAT": true, "WIDTH": "floor($WIDTH / $blur)", "HEIGHT": 4}, {}]
}*/
#include "a.glsl"
#if __VERSION__ <= 120
varying vec2 left;
#else
in vec2 left;
#endif
float level = TIME * blur, table[2];
float round(float sample) { return floor(sample + 0.5); }
void main() {
    float sum;
    for (int i; i < 2; i++) sum += IMG_PIXEL(small, left).r;
    gl_FragColor = PASSINDEX == 0 ? IMG_THIS_PIXEL(inputImage) : texture2D(noise, at) * sum;
}

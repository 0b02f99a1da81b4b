/*{
  "ISFVSN": "2",
  "INPUTS": [
    {"NAME": "inputImage", "TYPE": "image", "LABEL": "Image"},
    {"NAME": "depth", "TYPE": "float", "DEFAULT": 0.01, "MIN": 0, "MAX": 0.05},
    {"NAME": "waves", "TYPE": "float", "DEFAULT": 20, "MIN": 2, "MAX": 80}
  ]
}*/

// inputImage holds the layers under this one.

void main() {
    vec2 place = isf_FragNormCoord;  // 0 to 1 from the bottom left
    place += depth * sin(waves * place.yx + TIME);
    gl_FragColor = IMG_NORM_PIXEL(inputImage, place);
}

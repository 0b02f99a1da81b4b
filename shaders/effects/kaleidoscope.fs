/*{
  "ISFVSN": "2",
  "DESCRIPTION": "Folds one wedge of the picture round the centre, as two mirrors do.",
  "CATEGORIES": ["Distortion"],
  "INPUTS": [
    {"NAME": "inputImage", "TYPE": "image", "LABEL": "Image"},
    {"NAME": "mirrors", "TYPE": "long", "DEFAULT": 6, "MIN": 2, "MAX": 24,
     "DESCRIPTION": "How many times the pattern repeats round the centre."},
    {"NAME": "turn", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1,
     "DESCRIPTION": "Which way the wedge points, in whole turns."},
    {"NAME": "zoom", "TYPE": "float", "DEFAULT": 1.4, "MIN": 0.25, "MAX": 4},
    {"NAME": "sway", "TYPE": "float", "DEFAULT": 0.4, "MIN": 0, "MAX": 1,
     "DESCRIPTION": "How far the wedge wanders by itself."},
    {"NAME": "mouse", "TYPE": "point2D", "LABEL": "Source", "DEFAULT": [0.5, 0.5],
     "MIN": [0, 0], "MAX": [1, 1], "DESCRIPTION": "Where the wedge has its tip."}
  ]
}*/

const float TAU = 6.28318530718;

// Rises from 0 to 1 and falls back, over and over.
vec2 fold(vec2 x) {
    return 1.0 - abs(mod(x, 2.0) - 1.0);
}

void main() {
    vec2 fromCentre = gl_FragCoord.xy - 0.5 * RENDERSIZE;
    float wedge = 0.5 * TAU / float(mirrors);
    float angle = wedge * fold(vec2(atan(fromCentre.x, fromCentre.y + 1e-6) / wedge)).x;
    // These speeds are multiples of 0.1, so the motion does not jump when TIME wraps.
    angle += TAU * turn + 2.0 * sway * sin(0.1 * TIME);
    vec2 tip = mouse + 0.15 * sway * sin(vec2(0.2, 0.3) * TIME);

    vec2 offset = length(fromCentre) / zoom * vec2(sin(angle), cos(angle));
    gl_FragColor = IMG_NORM_PIXEL(inputImage, fold(tip + offset / RENDERSIZE));
}

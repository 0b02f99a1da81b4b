/*{
  "ISFVSN": "2",
  "INPUTS": [
    {"NAME": "folds", "TYPE": "float", "DEFAULT": 1.6, "MIN": 0.5, "MAX": 4},
    {"NAME": "shade", "TYPE": "color", "DEFAULT": [0.05, 0.1, 0.35, 1]},
    {"NAME": "light", "TYPE": "color", "DEFAULT": [1, 0.6, 0.35, 1]}
  ]
}*/

// Each input above is a control in the panel, and a variable here.

void main() {
    // 0 at the centre, and 1 at the top.
    vec2 p = folds * (2.0 * gl_FragCoord.xy - RENDERSIZE) / RENDERSIZE.y;
    for (float i = 1.0; i < 5.0; i++) {
        p += 0.7 / i * sin(i * p.yx + 0.3 * TIME + vec2(i, 2.0 * i));
    }
    float wave = 0.5 + 0.5 * sin(p.x + p.y);
    gl_FragColor = mix(shade, light, wave * wave);
}

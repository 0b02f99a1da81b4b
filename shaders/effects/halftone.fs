/*{
  "ISFVSN": "2",
  "DESCRIPTION": "Prints the picture in dots of cyan, magenta and yellow ink.",
  "CATEGORIES": ["Stylize"],
  "INPUTS": [
    {"NAME": "inputImage", "TYPE": "image", "LABEL": "Image"},
    {"NAME": "dots", "TYPE": "float", "DEFAULT": 70, "MIN": 10, "MAX": 200,
     "DESCRIPTION": "How many dots fit across the picture's shorter side."},
    {"NAME": "inks", "TYPE": "long", "DEFAULT": 3, "VALUES": [3, 1], "LABELS": ["Three", "Black only"]},
    {"NAME": "paper", "TYPE": "color", "DEFAULT": [1, 0.98, 0.94, 1]}
  ]
}*/

// A triangle wave from -1 to 1.
vec2 zigzag(vec2 x) {
    return 4.0 * abs(fract(x) - 0.5) - 1.0;
}

// How much of this pixel is inked by a screen at `degrees` that inks `amount` of the paper.
float screen(float amount, float degrees) {
    float dotsPerPixel = dots / min(RENDERSIZE.x, RENDERSIZE.y);
    float c = cos(radians(degrees));
    float s = sin(radians(degrees));
    vec2 cell = mat2(c, s, -s, c) * (gl_FragCoord.xy - 0.5 * RENDERSIZE) * dotsPerPixel;

    // Round dots grow until they meet as a chequerboard; from there on, round holes shrink.
    vec2 wave = zigzag(cell);
    wave *= 1.5 - 0.5 * wave * wave;
    float height = 0.25 * (wave.x + wave.y);
    // The share of the paper that lies below this height, near enough. It keeps the tones true.
    float threshold = 0.5 + height * (1.42 - 0.84 * abs(height));

    // The edge narrows toward bare paper and solid ink, which would otherwise show specks.
    float soft = min(1.5 * dotsPerPixel, 2.0 * min(amount, 1.0 - amount)) + 1e-6;
    return clamp(0.5 + (amount - clamp(threshold, 1e-4, 0.9999)) / soft, 0.0, 1.0);
}

void main() {
    vec4 source = IMG_THIS_PIXEL(inputImage);
    vec3 light = source.rgb * source.a;
    if (inks == 1) light = vec3(dot(light, vec3(0.2126, 0.7152, 0.0722)));

    // Screens 30 degrees apart make a rosette and no moire.
    vec3 angles = inks == 1 ? vec3(45.0) : vec3(15.0, 75.0, 45.0);
    vec3 ink = vec3(screen(1.0 - light.r, angles.r), screen(1.0 - light.g, angles.g),
                    screen(1.0 - light.b, angles.b));
    gl_FragColor = vec4(paper.rgb * (1.0 - ink), 1.0);
}

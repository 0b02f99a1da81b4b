/*{
  "ISFVSN": "2",
  "DESCRIPTION": "The picture smoulders away like paper, with the next one under it.",
  "CATEGORIES": ["Dissolve"],
  "INPUTS": [
    {"NAME": "startImage", "TYPE": "image"},
    {"NAME": "endImage", "TYPE": "image"},
    {"NAME": "progress", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1},
    {"NAME": "holes", "TYPE": "float", "DEFAULT": 3, "MIN": 1, "MAX": 12,
     "DESCRIPTION": "About how many holes open across the picture's shorter side."},
    {"NAME": "ember", "TYPE": "color", "DEFAULT": [1, 0.42, 0.08, 1]}
  ],
  "PASSES": [
    {"TARGET": "order", "WIDTH": "$WIDTH / 4", "HEIGHT": "$HEIGHT / 4", "FLOAT": true},
    {}
  ]
}*/

const float SCORCH = 0.16;  // how far ahead of the flame the paper browns
const float GLOW = 0.03;

float random(ivec2 corner) {
    uint bits = uint(corner.x) * 0x9e3779b1u + uint(corner.y) * 0x85ebca77u;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    return float((bits ^ (bits >> 13)) & 0xffffu) / 65535.0;
}

float valueNoise(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    vec2 within = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(random(cell), random(cell + ivec2(1, 0)), within.x),
               mix(random(cell + ivec2(0, 1)), random(cell + ivec2(1, 1)), within.x), within.y);
}

// When the flame reaches each place, from 0 to 1. It is smooth, so a small buffer will do.
float burningOrder() {
    vec2 at = (gl_FragCoord.xy - 0.5 * RENDERSIZE) / min(RENDERSIZE.x, RENDERSIZE.y) * holes;
    float sum = 0.0;
    float weight = 0.5;
    for (int octave = 0; octave < 5; ++octave) {
        at = mat2(0.8, 0.6, -0.6, 0.8) * at + 100.0;
        sum += weight * valueNoise(at);
        at *= 2.0;
        weight *= 0.5;
    }
    return clamp(0.5 + 1.4 * (sum - 0.48), 0.0, 1.0);
}

void main() {
    if (PASSINDEX == 0) {
        gl_FragColor = vec4(burningOrder());
        return;
    }
    float ahead = IMG_THIS_PIXEL(order).r - mix(-SCORCH, 1.0 + GLOW, progress);
    vec4 paper = IMG_THIS_PIXEL(startImage);
    vec4 under = IMG_THIS_PIXEL(endImage);

    // Blue goes first, then green: that is brown.
    paper.rgb *= smoothstep(vec3(0.0), SCORCH * vec3(0.55, 0.8, 1.0), vec3(ahead));
    vec4 light = mix(vec4(under.rgb * under.a, under.a), vec4(paper.rgb * paper.a, paper.a),
                     smoothstep(-0.004, 0.0, ahead));

    float heat = max(1.0 - abs(ahead) / GLOW, 0.0);
    light += heat * heat * vec4(2.2 * ember.rgb, 2.2) * ember.a;
    light = min(light, 1.0);
    gl_FragColor = vec4(light.rgb / max(light.a, 1e-6), light.a);
}

/*{
  "ISFVSN": "2",
  "DESCRIPTION": "A ring of waves spreads from the centre and leaves the next picture behind it.",
  "CATEGORIES": ["Distortion"],
  "INPUTS": [
    {"NAME": "startImage", "TYPE": "image"},
    {"NAME": "endImage", "TYPE": "image"},
    {"NAME": "progress", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1},
    {"NAME": "waves", "TYPE": "float", "DEFAULT": 4, "MIN": 1, "MAX": 12},
    {"NAME": "depth", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1}
  ]
}*/

const float TAU = 6.28318530718;
const float RING_WIDTH = 0.6;  // of the way from the centre to a corner

void main() {
    vec2 fromCentre = gl_FragCoord.xy - 0.5 * RENDERSIZE;
    float reach = 0.5 * length(RENDERSIZE);
    float radius = length(fromCentre) / reach;
    // 0 ahead of the ring and 1 behind it.
    float passed = clamp((progress * (1.0 + RING_WIDTH) - radius) / RING_WIDTH, 0.0, 1.0);
    float swell = 4.0 * passed * (1.0 - passed);
    float slope = depth * swell * swell * sin(TAU * waves * passed);

    // Dividing by more than the radius calms the centre, where "outward" means nothing.
    vec2 outward = fromCentre / (reach * (radius + 0.05));
    vec2 at = isf_FragNormCoord + outward * slope * 0.05 * reach / RENDERSIZE;
    vec4 from = IMG_NORM_PIXEL(startImage, at);
    vec4 to = IMG_NORM_PIXEL(endImage, at);
    vec4 light = mix(vec4(from.rgb * from.a, from.a), vec4(to.rgb * to.a, to.a),
                     smoothstep(0.3, 0.7, passed));

    float shade = 1.0 + 0.45 * slope * dot(outward, vec2(-0.6, 0.8));
    gl_FragColor = vec4(shade * light.rgb / max(light.a, 1e-6), light.a);
}

/*{
  "ISFVSN": "2",
  "DESCRIPTION": "A soft edge sweeps across the picture.",
  "CATEGORIES": ["Wipe"],
  "INPUTS": [
    {"NAME": "startImage", "TYPE": "image"},
    {"NAME": "endImage", "TYPE": "image"},
    {"NAME": "progress", "TYPE": "float", "DEFAULT": 0.5, "MIN": 0, "MAX": 1},
    {"NAME": "angle", "TYPE": "float", "DEFAULT": 0, "MIN": -180, "MAX": 180,
     "DESCRIPTION": "The way that the edge travels, in degrees anticlockwise from rightward."},
    {"NAME": "softness", "TYPE": "float", "DEFAULT": 0.25, "MIN": 0.002, "MAX": 1}
  ]
}*/

// Mixes light, so that the colour of a clear pixel counts for nothing.
vec4 blend(vec4 from, vec4 to, float share) {
    vec4 sum = mix(vec4(from.rgb * from.a, from.a), vec4(to.rgb * to.a, to.a), share);
    return vec4(sum.rgb / max(sum.a, 1e-6), sum.a);
}

void main() {
    vec2 way = vec2(cos(radians(angle)), sin(radians(angle)));
    // 0 at the corner that the edge reaches first, and 1 at the last.
    float place = 0.5 + dot(gl_FragCoord.xy - 0.5 * RENDERSIZE, way) / dot(RENDERSIZE, abs(way));
    float front = smoothstep(0.0, 1.0, progress) * (1.0 + softness);
    gl_FragColor = blend(IMG_THIS_PIXEL(startImage), IMG_THIS_PIXEL(endImage),
                         smoothstep(0.0, softness, front - place));
}

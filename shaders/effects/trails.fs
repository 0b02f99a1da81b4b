/*{
  "ISFVSN": "2",
  "DESCRIPTION": "Leaves a fading trail behind whatever is bright, and can carry it outward.",
  "CATEGORIES": ["Feedback"],
  "INPUTS": [
    {"NAME": "inputImage", "TYPE": "image", "LABEL": "Image"},
    {"NAME": "halfLife", "TYPE": "float", "LABEL": "Half-life", "DEFAULT": 0.4, "MIN": 0.02, "MAX": 5,
     "DESCRIPTION": "The seconds in which a trail loses half its light."},
    {"NAME": "spread", "TYPE": "float", "DEFAULT": 0.25, "MIN": -2, "MAX": 2,
     "DESCRIPTION": "How often a second the trails double their distance from the centre."},
    {"NAME": "swirl", "TYPE": "float", "DEFAULT": 0, "MIN": -3, "MAX": 3,
     "DESCRIPTION": "How fast the trails circle the centre, in radians a second."}
  ],
  "PASSES": [{"TARGET": "history", "PERSISTENT": true}]
}*/

void main() {
    // Every change is scaled by TIMEDELTA, so the trails look the same at any frame rate.
    float c = cos(swirl * TIMEDELTA);
    float s = sin(swirl * TIMEDELTA);
    vec2 fromCentre = gl_FragCoord.xy - 0.5 * RENDERSIZE;
    vec2 before = 0.5 + mat2(c, -s, s, c) * fromCentre * exp2(-spread * TIMEDELTA) / RENDERSIZE;
    vec3 trail = IMG_NORM_PIXEL(history, before).rgb * exp2(-TIMEDELTA / halfLife);
    if (before != clamp(before, 0.0, 1.0)) trail = vec3(0.0);

    // Rounded to the nearest of 256 levels, a slow fade would stop short of black. Noise that
    // changes with each frame makes the rounding right on average.
    vec3 place = vec3(gl_FragCoord.xy, float(FRAMEINDEX % 1024));
    float noise = fract(dot(place, vec3(0.7548777, 0.5698403, 0.6180340)));
    trail += (noise - 0.5) * (0.998 / 255.0);

    vec4 source = IMG_THIS_PIXEL(inputImage);
    gl_FragColor = vec4(max(source.rgb * source.a, trail), 1.0);
}

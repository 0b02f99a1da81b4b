// For each column, the heights of three ranges from the furthest to the nearest.

#include "scene.glsl"
#include "vitrine/noise.glsl"

uniform vec2 u_texels;
out vec4 heights;

// From 0 to 1. Creased noise makes peaks.
float ridge(float x, float row) {
    float height = 0.0;
    float strength = 0.55;
    for (int octave = 0; octave < 7; ++octave) {
        height += strength * (1.0 - 1.6 * abs(noise(vec2(x, row + 9.3 * float(octave)))));
        x = mod(2.0 * x + 0.37, NOISE_PERIOD);
        strength *= 0.44;
    }
    return clamp(height, 0.0, 1.0);
}

void main() {
    float x = (2.0 * gl_FragCoord.x / u_texels.x - 1.0) * extent().x;
    heights = summit() * vec4(0.25 + 0.75 * ridge(0.9 * x + u_pan, 0.4),
                              0.1 + 0.55 * ridge(0.75 * x + 2.0 * u_pan, 80.6),
                              -0.04 + 0.42 * ridge(0.5 * x + 3.0 * u_pan, 160.3), 0.0);
}

// Four independent fields of fractal noise that tile. Painted once.

#include "vitrine/random.glsl"

uniform float u_size;
out vec4 color;

vec4 corner(ivec2 at, int cells) {
    return random4(at.x & (cells - 1), at.y & (cells - 1), cells) - 0.5;
}

// Random values on a grid of `cells` each way, a power of two, and smooth between them.
vec4 value_noise(vec2 uv, int cells) {
    vec2 grid = uv * float(cells) + 0.37 * log2(float(cells));
    ivec2 at = ivec2(grid);
    vec2 blend = smoothstep(0.0, 1.0, fract(grid));
    return mix(mix(corner(at, cells), corner(at + ivec2(1, 0), cells), blend.x),
               mix(corner(at + ivec2(0, 1), cells), corner(at + 1, cells), blend.x), blend.y);
}

void main() {
    color = vec4(0.5);
    float weight = 0.42;
    for (int cells = 8; cells <= 128; cells *= 2) {
        color += weight * value_noise(gl_FragCoord.xy / u_size, cells);
        weight *= 0.72;
    }
}

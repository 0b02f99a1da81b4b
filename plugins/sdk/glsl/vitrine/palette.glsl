// Colours that blend evenly to the eye. Every function here gives linear light: see tone.glsl.

// Cone responses after a cube root. Ottosson's Oklab is a linear map of these, so a blend of them
// is a blend in Oklab.
vec3 to_cones(vec3 light) {
    const mat3 RESPONSE = mat3(0.4122215, 0.2119035, 0.0883025, 0.5363325, 0.6806995, 0.2817188,
                               0.0514460, 0.1073970, 0.6299787);
    return pow(max(RESPONSE * light, 1e-12), vec3(1.0 / 3.0));
}

vec3 from_cones(vec3 cones) {
    const mat3 LIGHT = mat3(4.0767417, -1.2684380, -0.0041961, -3.3077116, 2.6097574, -0.7034186,
                            0.2309699, -0.3413194, 1.7076147);
    return max(LIGHT * (cones * cones * cones), 0.0);
}

vec3 mix_colors(vec3 from, vec3 to, float share) {
    return from_cones(mix(to_cones(from), to_cones(to), share));
}

// Every hue at one lightness, once round as `turn` goes from 0 to 1.
vec3 rainbow(float turn) {
    vec2 hue = 0.125 * vec2(cos(TAU * turn), sin(TAU * turn));
    return from_cones(0.75 + mat2x3(0.3963, -0.1056, -0.0895, 0.2158, -0.0639, -1.2915) * hue);
}

// The rest needs `program.set(params.palette)`, of a vitrine::Palette.

uniform mat4x3 u_palette;  // its four colours, as cones
uniform vec3 u_ground;     // and what lies behind them

vec3 palette_ground() {
    return from_cones(u_ground);
}

// The four colours in any shares, which should add up to 1, as cones.
vec3 palette_cones(vec4 shares) {
    return u_palette * shares;
}

// From the first colour at 0 to the last at 1, as cones. The path rounds its corners a little.
vec3 palette_cones(float along) {
    const float ROUND = 0.3;
    vec4 past = 3.0 * clamp(along, 0.0, 1.0) - vec4(0, 1, 2, 3);
    vec2 bend = clamp(past.yz + ROUND, 0.0, 2.0 * ROUND);
    vec2 ramps = bend * bend / (4.0 * ROUND) + max(past.yz - ROUND, 0.0);
    vec3 legs = vec3(past.x, ramps) - vec3(ramps, 0.0);
    return palette_cones(vec4(1.0, legs) - vec4(legs, 0.0));
}

vec3 palette(float along) {
    return from_cones(palette_cones(along));
}

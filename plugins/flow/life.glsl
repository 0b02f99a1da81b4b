// A particle's age and birthplace follow from its number and the clock.
// Its texel holds its place (in the units of v_position), its heading, and its colour and light.

#include "vitrine/random.glsl"

uniform float u_seconds;  // of this step
uniform int u_lives;      // whole lifetimes on the clock
uniform vec2 u_life;      // the fraction of one, and this step as such a fraction

const int COLUMNS = 64;

// Lifetimes since u_lives began, at the end of this step.
float age_of(int particle) {
    return u_life.x + float(particle * 40503 & 65535) / 65536.0;
}

bool just_born(float age) {
    return fract(age) < u_life.y;
}

// The colour is in the whole part, in 255ths, and the light in the fraction.
float pack_look(float tint, float light) {
    return floor(255.0 * clamp(tint, 0.0, 1.0)) + clamp(light, 0.0, 0.99);
}

vec2 unpack_look(float look) {
    return vec2(floor(look) / 255.0, fract(look));
}

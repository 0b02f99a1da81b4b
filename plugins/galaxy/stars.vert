// Places and colours one star from its vertex number alone.

#include "vitrine/random.glsl"
#include "map.glsl"
#include "sprite.glsl"

uniform sampler2D u_map;

// The light of all stars together, as an area of white in the disk's units.
const float TOTAL_LIGHT = 0.065;
const vec3 RED_GIANT = vec3(1.0, 0.42, 0.25);

// The sine bunches evenly spread angles into arms, and the last term winds them.
vec3 in_disk(vec3 u) {
    float arms = float(p_arms);
    float theta = TAU * u.y + sin(TAU * arms * u.y) / (arms * p_smear) + u.x * p_curvature;
    return vec3(u.x * cos(theta), u.x * sin(theta), (u.z - 0.5) * p_thickness);
}

vec3 in_bulge(vec3 u) {
    float polar = PI * u.z;
    vec2 around = vec2(cos(TAU * u.y), sin(TAU * u.y));
    return u.x * p_bulge_radius * vec3(sin(polar) * around, cos(polar) * p_bulge_flattening);
}

// A power law by rank, whose shares add up to 1. Raising the count adds fainter stars and leaves
// the bright ones where they are.
float share_of_light() {
    const float FIRST_RANK = 20.0;
    const float POWER = 0.23;
    float all = pow(FIRST_RANK + float(p_stars), POWER) - pow(FIRST_RANK, POWER);
    return POWER * pow(FIRST_RANK + 0.5 + float(gl_VertexID), POWER - 1.0) / all;
}

void main() {
    vec4 place = random4(gl_VertexID, p_seed, 0);
    vec4 nature = random4(gl_VertexID, p_seed, 1);
    bool bulge = place.w < p_bulge_share;
    vec3 position = bulge ? in_bulge(place.xyz) : in_disk(place.xyz);
    gl_Position = u_clip * vec4(position, 1.0);

    float in_arm = 0.5 - 0.5 * cos(TAU * float(p_arms) * place.y);
    bool young = !bulge && nature.x < (0.5 + 0.5 * in_arm) * smoothstep(0.05, 0.4, place.x);
    vec3 tint = young ? mix(p_arm_color.rgb, vec3(1.0), 0.7 * nature.y)
                      : mix(p_bulge_color.rgb, RED_GIANT, nature.y * nature.y);
    tint /= 1.0 + DUST_OPACITY * read_map(u_map, position.xy).a;

    // Stars fade out towards the rim, and are held back where they crowd.
    float luminosity = smoothstep(0.0, 0.25, 1.0 - place.x) * (0.25 + place.x);
    if (bulge) luminosity *= 0.4;

    float pixels_per_unit = 1.0 / pixel_span(max(gl_Position.w, 0.7));
    float share = p_brightness * TOTAL_LIGHT * share_of_light();
    shine(tint, luminosity * share * pixels_per_unit * pixels_per_unit, nature.w);
}

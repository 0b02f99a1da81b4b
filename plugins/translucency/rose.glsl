// A rose window, drawn with compasses: lead runs along circles, and the circles that a pane lies
// inside choose its colour.

#include "vitrine/random.glsl"

const float SECTOR = TAU / 12.0;
const int CIRCLES = 13;
// Centre and radius, in the half sector that the rest mirrors. The first five are one petal, turned.
const vec3 TRACERY[CIRCLES] = vec3[](
    vec3(0.34, 0.0, 0.34), vec3(0.2944, 0.17, 0.34), vec3(0.2944, -0.17, 0.34),
    vec3(0.17, 0.2944, 0.34), vec3(0.17, -0.2944, 0.34), vec3(0.0, 0.0, 0.34), vec3(0.0, 0.0, 0.2),
    vec3(0.0, 0.0, 0.91), vec3(0.7534, 0.2019, 0.13), vec3(0.7534, 0.2019, 0.06),
    vec3(0.0, 0.0, 0.97), vec3(1.087, 0.2913, 0.155), vec3(0.0, 0.0, 0.075));

const vec3 GLASS[6] = vec3[](vec3(0.75, 0.012, 0.035), vec3(1.0, 0.2, 0.015), vec3(1.0, 0.6, 0.06),
                             vec3(0.01, 0.42, 0.22), vec3(0.012, 0.13, 0.85), vec3(0.22, 0.03, 0.6));

// The linear colour of the pane at a point on the cube, and the distance from there to the lead.
vec4 pane_at(vec3 point, vec3 normal) {
    vec2 at = normal.x != 0.0 ? point.yz : normal.y != 0.0 ? point.zx : point.xy;
    float radius = length(at);
    float turn = atan(at.y, at.x + 1e-9) / SECTOR;
    float angle = SECTOR * abs(turn - round(turn));
    vec2 folded = radius * vec2(1.0 - 0.5 * angle * angle, angle - angle * angle * angle / 6.0);

    float to_lead = 1.0 - max(abs(at.x), abs(at.y)) - 0.03;
    int pane = 0;
    for (int circle = 0; circle < CIRCLES; ++circle) {
        float outside = distance(folded, TRACERY[circle].xy) - TRACERY[circle].z;
        if (circle < 5 && radius < TRACERY[6].z) outside = -1.0;
        to_lead = min(to_lead, abs(outside));
        // Petals are counted, so that the panes on both sides of a mirror line agree.
        if (outside < 0.0) pane += circle < 5 ? 1 : 1 << (circle - 2);
    }
    int face = int(dot(normal, vec3(1, 2, 3)) + 3.5);
    vec4 chance = random4(pane, face);
    int pick = (face + int(3.6 * chance.x * chance.x + 0.3) * (chance.y < 0.5 ? 1 : 5)) % 6;
    vec3 glass = GLASS[0];
    for (int i = 1; i < 6; ++i) glass = pick == i ? GLASS[i] : glass;
    return vec4(glass * (0.55 + 0.6 * chance.z), to_lead);
}

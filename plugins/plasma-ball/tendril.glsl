// Where each tendril is. The ribbons and the contact spots both ask here, so they always agree.

#include "vitrine/random.glsl"
#include "vitrine/rotation.glsl"
#include "ball.glsl"

const int PERIOD = 1024;    // of p_speed
const float LAG = 0.3;      // by how much of a move the tip trails the root
const float ROAMING = 0.7;  // how far a tendril strays from its home direction

// Random choices are made at whole numbers of a clock, and blended in between.
struct Keys {
    vec4 last;
    vec4 next;
    float blend;
};

// The clock ticks a whole number of times in a period, so nothing jumps where p_speed wraps.
Keys keys(int owner, int purpose, float tempo, float lag) {
    float own = fract(0.618034 * float(owner));
    int ticks = int(float(PERIOD) * tempo * (0.7 + 0.6 * own));
    float clock = p_speed / float(PERIOD) * float(ticks) + 7.0 * own + 1.0 - lag;
    int key = int(clock);
    return Keys(random4(owner, purpose, key % ticks), random4(owner, purpose, (key + 1) % ticks),
                smoothstep(0.0, 1.0, fract(clock)));
}

// Turns `v` as it takes to bring `from` a share of the way to `to`.
vec3 turn(vec3 v, vec3 from, vec3 to, float share) {
    vec3 axis = cross(from, to) + 1e-7;
    return rotate(v, normalize(axis), share * atan(length(axis), dot(from, to)));
}

vec3 spun(vec3 v) {
    return rotate(v, vec3(0.0, 1.0, 0.0), p_spin);
}

// Spread evenly however many tendrils there are, and clear of the stem.
vec3 home(int tendril) {
    vec2 spread = fract(vec2(0.7548777, 0.5698403) * float(tendril) + vec2(0.62, 0.2));
    return random_direction(vec2(mix(0.1, 0.99, spread.x), spread.y)).xzy;
}

// The direction `along` the way out. Inner vertices lead, so a fast tendril curves.
vec3 heading(int tendril, float along) {
    Keys course = keys(tendril, 0, 0.6, LAG * along);
    vec3 from = normalize(home(tendril) + ROAMING * random_direction(course.last.xy));
    vec3 to = normalize(home(tendril) + ROAMING * random_direction(course.next.xy));
    return turn(from, from, to, course.blend);
}

// One displaced shape: three waves on each of the two axes across the tendril.
vec2 shape(vec4 chance, float along) {
    return 0.62 * sin(7.0 * along + TAU * chance.xy) + 0.26 * sin(17.0 * along + TAU * chance.zw) +
           0.09 * sin(39.0 * along + 5.0 * TAU * chance.wx);
}

vec2 displacement(int owner, int purpose, float along) {
    Keys shapes = keys(owner, purpose, 3.5, 0.0);
    return mix(shape(shapes.last, along), shape(shapes.next, along), shapes.blend);
}

struct Strand {
    int tendril;
    int id;
    float start;     // where it leaves the trunk, from 0 at the electrode to 1 at the glass
    vec2 splay;      // how far from the trunk it ends
    float strength;  // 0 while a fork is out
};

// Strands are numbered trunks first, then each tendril's first fork, then its second.
Strand strand(int number) {
    int tendril = number % p_tendrils;
    int id = 3 * tendril + number / p_tendrils;
    Keys flicker = keys(tendril, 1, 5.0, 0.0);
    float strength = mix(0.65, 1.1, mix(flicker.last.x, flicker.next.x, flicker.blend));
    // A finger draws the current from the far side. The first tendril always has some.
    float facing_finger = dot(spun(home(tendril)), u_finger.xyz);
    float fed = tendril == 0 ? 1.0 : 0.12 + 0.7 * smoothstep(-0.1, 1.0, facing_finger);
    strength *= mix(1.0, fed, u_finger.w);
    if (number < p_tendrils) return Strand(tendril, id, 0.0, vec2(0.0), strength);

    Keys fork = keys(id, 2, 1.5, 0.0);
    vec4 now = mix(fork.last, fork.next, fork.blend);
    strength *= 0.7 * smoothstep(0.0, 0.3, 1.2 * p_forks - now.x);
    vec2 splay = rotate(vec2(0.07 + 0.14 * now.z, 0.0), 2.4 * float(id) + 3.0 * now.w);
    return Strand(tendril, id, mix(0.5, 0.85, now.y), splay, strength);
}

// The point `along` a strand, from 0 on the electrode to 1 on the glass.
vec3 point_on(Strand strand, float along) {
    vec3 aim = heading(strand.tendril, along);
    vec3 spun_aim = spun(aim);
    // Seen end on, waves would curl up into a knot.
    float waviness = p_waviness * (1.0 - 0.75 * pow(abs(spun_aim.z), 6.0));

    vec2 waves = 0.075 * smoothstep(0.0, 0.4, along) * displacement(strand.tendril, 3, along);
    float forked = max(along - strand.start, 0.0) / (1.0 - strand.start);
    vec2 own_waves = 0.3 * length(strand.splay) * displacement(strand.id, 4, 1.5 * along);
    vec2 aside = waviness * (waves + forked * own_waves) + forked * strand.splay;

    // Built about its home direction, then turned into place.
    float radius = mix(ELECTRODE_RADIUS, 1.0, along);
    vec3 axis = home(strand.tendril);
    vec3 across = normalize(cross(axis, vec3(0.0, 1.0, 0.0)));
    vec3 direction = normalize(radius * axis + aside.x * across + aside.y * cross(axis, across));
    direction = spun(turn(direction, axis, aim, 1.0));

    // A finger gathers the tips, while the roots stay spread over the electrode.
    float pull = u_finger.w * mix(0.45, 0.97, along * (2.0 - along));
    return radius * turn(direction, spun_aim, u_finger.xyz, pull);
}

// Tendrils on the far side are dimmer, which gives the ball its depth.
float nearness(vec3 point) {
    return 0.78 + 0.32 * point.z;
}

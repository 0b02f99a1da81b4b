// The light that the windows throw on a wall behind the cube, and into the dust between.

#include "rose.glsl"
#include "vitrine/camera.glsl"
#include "vitrine/light.glsl"
#include "vitrine/tone.glsl"

in vec2 v_position;
out vec4 color;

const float WALL = 2.4;  // behind the lamp
const int STEPS = 5;

vec3 light_towards(vec3 direction) {
    vec3 point = direction / brightest(abs(direction));
    vec4 pane = pane_at(point, trunc(1.0001 * point));
    return pane.rgb * smoothstep(0.0, 0.035, pane.w);
}

void main() {
    vec3 back = -normalize(u_eye);
    vec3 aside = u_rays * vec3(v_position, 0.0);
    vec3 on_wall = WALL * back + (p_distance + WALL) * aside;
    vec3 light = 0.3 * light_towards(on_wall) * pow(WALL / length(on_wall), 3.0);

    // A line of sight meets the same fan of the lamp's rays however far out it is: hence shafts.
    vec3 outward = normalize(aside + 1e-6);
    float miss = p_distance * length(aside);
    for (int i = 0; i < STEPS; ++i) {
        vec3 direction = outward + 0.12 * (float(i) - 2.0) * back;
        light += light_towards(direction) * (0.5 / float(STEPS)) / (0.5 + miss * miss * miss);
    }
    color = emit(to_srgb(2.0 * p_lamp * light));
}

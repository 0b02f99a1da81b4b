// Places one cube. The picture and the ID buffer share this shader, so they cover the same pixels.

#include "vitrine/camera.glsl"
#include "vitrine/mesh.glsl"
#include "vitrine/rotation.glsl"
#include "light.glsl"

layout(location = 3) in vec4 a_place;   // centre and half-width
layout(location = 4) in vec4 a_turn;
layout(location = 5) in vec3 a_traits;  // number, layer and swell

uniform int u_hovered;

invariant gl_Position;
flat out int v_object;

// These are in the cube's own space, where it reaches from -1 to 1.
out vec3 v_point;
flat out vec3 v_eye;
flat out vec3 v_key;   // toward the lamp
flat out vec3 v_core;  // toward the swarm's middle, and as long as that light is strong

flat out vec3 v_paint;
flat out vec3 v_glow;
flat out float v_highlight;

const float HOVER = 0.4;

void main() {
    vec3 position = a_place.xyz + a_place.w * rotate(a_position, a_turn);
    gl_Position = u_clip * vec4(position, 1.0);
    v_object = 6 * (int(a_traits.x) - 1) + gl_VertexID / 4 + 1;

    vec4 turn_back = vec4(-a_turn.xyz, a_turn.w);
    v_point = a_position;
    v_eye = rotate(u_eye - a_place.xyz, turn_back) / a_place.w;
    v_key = rotate(key_direction(), turn_back);
    v_core = rotate(core_light(a_place.xyz), turn_back);

    v_paint = paint(a_place.xyz, a_traits.y, a_traits.z);
    v_glow = glow(a_place.xyz, a_traits.y);
    v_highlight = v_object == p_selected ? 1.0 : v_object == u_hovered ? HOVER : 0.0;
}

// A square that faces the eye around the end of a strand, so that only those pixels are shaded.

#include "tendril.glsl"

out vec3 v_point;
flat out vec3 v_end;
flat out float v_radius;
flat out float v_strength;

void main() {
    Strand own = strand(gl_InstanceID);
    v_end = point_on(own, 1.0);
    v_radius = (own.start > 0.0 ? 0.055 : 0.09) * sqrt(p_width) * (u_halo ? 1.6 : 1.0);
    v_strength = own.strength * nearness(v_end);

    vec3 sight = normalize(v_end - u_eye);
    vec3 right = normalize(cross(sight, vec3(0.0, 1.0, 0.0)));
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    v_point = v_end + v_radius * (corner.x * right + corner.y * cross(right, sight));
    gl_Position = u_clip * vec4(own.strength > 0.0 ? v_point : vec3(0.0), 1.0);
}

// The end of a vertex shader that covers a soft stroke of dye with a rectangle. Units are cells.

uniform ivec2 u_grid;
flat out vec4 v_ends;
flat out float v_radius;
flat out vec4 v_dye;

void dab(vec4 ends, float radius, vec4 dye) {
    v_ends = ends;
    v_radius = radius;
    v_dye = dye;
    vec2 corner = mix(min(ends.xy, ends.zw) - radius, max(ends.xy, ends.zw) + radius,
                      vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(2.0 * corner / vec2(u_grid) - 1.0, 0.0, 1.0);
}

// What `program.set(glow)` gives to a shader.

uniform sampler2D u_glow;
uniform vec4 u_glow_mapping;

// Where to read u_glow for a place given as v_position is. Cheapest in a vertex shader.
vec2 glow_uv(vec2 position) {
    return position * u_glow_mapping.xy + u_glow_mapping.zw;
}

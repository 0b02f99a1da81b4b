// Each column of pixels shows some of what the host gave.

uniform int u_presses;
uniform int u_letters;

in vec2 v_uv;
in vec2 v_position;
out vec4 color;

void main() {
    vec3 columns[] = vec3[](
        vec3(p_level, float(p_count) / 255.0, p_flag),
        vec3(p_side, p_speed, float(u_presses) / 255.0),
        p_tint.rgb,
        vec3(p_place, float(u_letters) / 255.0),
        p_rotation.xyz,
        textureLod(p_picture, vec2(0.5, 0.75), 0.0).rgb,
        textureLod(p_room, vec3(0, 1, 0), 0.0).rgb,
        vec3(u_canvas, u_rect.z) / 255.0,
        vec3(u_time.x / 255.0, u_time.y, PI / TAU),
        vec3(v_uv, v_position.y));
    color = vec4(columns[int(gl_FragCoord.x) % columns.length()], 1.0);
}

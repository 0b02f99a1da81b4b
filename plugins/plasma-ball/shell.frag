// The glass and the glowing gas in it. The shell's opacity follows normal . view, so it is clear
// in the middle and shows at the rim.

#include "vitrine/glow.glsl"
#include "room.glsl"

in vec3 v_point;
in vec2 v_outlines;
in vec2 v_glow_uv;
out vec4 color;

const vec3 TO_LAMP = vec3(-0.45, 0.6, 0.66);

void main() {
    vec3 ray = normalize(v_point - u_eye);
    vec3 nearest = u_eye - dot(u_eye, ray) * ray;
    float miss2 = dot(nearest, nearest);
    float facing = sqrt(max(1.0 - miss2, 0.0));
    vec3 normal = nearest - facing * ray;

    float grazing = (1.0 - facing) * (1.0 - facing);
    vec3 tint = mix(p_tendril_color.rgb, p_electrode_color.rgb, 0.3 - 0.3 * normal.y);
    vec3 glass = 0.5 * grazing * tint + 0.35 * grazing * grazing * grazing;
    // A lamp in the room, mirrored in the outside of the glass.
    float lamp = smoothstep(0.9, 1.0, dot(normal, TO_LAMP));
    glass += vec3(0.25, 0.27, 0.35) * lamp * (1.0 - smoothstep(0.0, 0.15, abs(facing - 0.45)));
    glass *= p_glass * coverage(0.5 * (1.0 - miss2));

    float corona = 1.0 / (1.0 + 16.0 * miss2);
    vec3 gas = p_electrode_color.rgb * (0.8 * p_glow * corona * corona * facing);
    vec3 behind = room_light(v_outlines) * (1.0 - 0.6 * facing);
    // The glow spills a little past the glass, and ends before this disc does.
    float spill = clamp(7.0 * (1.14 - dot(v_outlines, v_outlines)), 0.0, 1.0);
    color = emit(behind + gas + spill * texture(u_glow, v_glow_uv).rgb + glass);
}

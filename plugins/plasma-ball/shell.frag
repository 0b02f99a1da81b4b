// The glass: its opacity follows normal . view, so it is clear in the middle and shows at the rim.

#include "vitrine/dither.glsl"
#include "ball.glsl"

in vec3 v_point;
out vec4 color;

const vec3 TO_LAMP = vec3(-0.53, 0.66, 0.53);

void main() {
    vec3 ray = normalize(v_point - u_eye);
    vec3 nearest = u_eye - dot(u_eye, ray) * ray;
    float facing = sqrt(max(1.0 - dot(nearest, nearest), 0.0));
    vec3 normal = nearest - facing * ray;

    float grazing = (1.0 - facing) * (1.0 - facing);
    vec3 tint = mix(p_tendril_color.rgb, p_electrode_color.rgb, 0.3 - 0.3 * normal.y);
    vec3 light = 0.45 * grazing * tint + 0.35 * grazing * grazing * grazing;

    // A lamp in the room, mirrored in the outside of the glass.
    float lamp = smoothstep(0.86, 1.0, dot(normal, TO_LAMP));
    light += vec3(0.5, 0.55, 0.7) * lamp * lamp * smoothstep(0.62, 0.5, facing) * 0.3;

    color = emit(p_glass * coverage(1.0 - length(nearest)) * light + dither(gl_FragCoord.xy));
}

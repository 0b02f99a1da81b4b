// The spot lies in the glass: it is round when it faces the eye, and a sliver at the rim.

#include "ball.glsl"

in vec3 v_point;
flat in vec3 v_end;
flat in float v_radius;
flat in float v_strength;
out vec4 color;

float spot(vec3 on_glass) {
    vec3 offset = (on_glass - v_end) / v_radius;
    float r2 = dot(offset, offset);
    float edge = max(1.0 - r2, 0.0);
    return edge * edge / (1.0 + 7.0 * r2);
}

void main() {
    // The line of sight meets the glass twice, at equal distances from where it is nearest.
    vec3 ray = normalize(v_point - u_eye);
    vec3 nearest = u_eye - dot(u_eye, ray) * ray;
    float half_chord = sqrt(max(1.0 - dot(nearest, nearest), 0.0));
    float glow = max(spot(nearest - half_chord * ray), spot(nearest + half_chord * ray));
    glow *= v_strength * coverage(1.0 - length(nearest));

    float hidden = coverage(ELECTRODE_RADIUS - length(nearest)) * step(v_end.z, 0.0);
    vec3 sharp = 1.5 * glow * p_contact_color.rgb + 0.55 * glow * glow * glow;
    color = emit((u_halo ? 0.8 * p_glow * glow * p_contact_color.rgb : sharp) * (1.0 - hidden));
}

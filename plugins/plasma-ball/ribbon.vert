// Widens a strand into a ribbon that faces the eye: two vertices for each point on it.

#include "tendril.glsl"

uniform int u_first_strand;
uniform int u_segments;
out float v_across;  // -1 to 1
out float v_clear;   // 0 or less behind the electrode
out vec3 v_light;
out float v_heat;

void main() {
    Strand own = strand(u_first_strand + gl_InstanceID);
    float step_length = 1.0 / float(u_segments);
    float progress = float(gl_VertexID / 2) * step_length;
    float along = mix(own.start, 1.0, progress);
    vec3 point = point_on(own, along);
    vec3 tangent = point_on(own, along + 0.03) - point;
    vec3 sideways = cross(normalize(tangent), normalize(point - u_eye));

    float girth = own.start > 0.0 ? 0.7 : mix(1.25, 0.8, smoothstep(0.0, 0.7, along));
    float wanted = p_width * girth * (u_halo ? 0.045 : 0.02);
    // A ribbon thinner than a few pixels would break up, so it is widened and dimmed instead.
    float half_width = max(wanted, (u_halo ? 5.0 : 3.0) * pixel_size());

    v_across = float(gl_VertexID % 2) * 2.0 - 1.0;
    vec3 corner = point + v_across * half_width * normalize(sideways);
    v_clear = max(miss_distance(corner) - ELECTRODE_RADIUS, point.z) / pixel_size() + 0.5;
    gl_Position = u_clip * vec4(own.strength > 0.0 ? corner : vec3(0.0), 1.0);

    vec3 tint = mix(p_electrode_color.rgb, p_tendril_color.rgb, smoothstep(0.0, 0.22, along));
    tint = mix(tint, p_contact_color.rgb, 0.6 * smoothstep(0.8, 1.0, along));
    float fade_in = smoothstep(0.0, own.start > 0.0 ? 0.25 : 0.05, progress);
    float strength = own.strength * nearness(point) * fade_in * sqrt(wanted / half_width);
    // Where it points at the eye the ribbon folds over itself.
    strength *= mix(0.3, 1.0, smoothstep(0.05, 0.4, length(sideways)));
    v_light = tint * strength;
    v_heat = strength * strength * (1.0 - 0.6 * along);
}

#include "vitrine/light.glsl"

flat in vec4 v_light;
out vec4 color;

void main() {
    vec2 from_centre = abs(2.0 * gl_PointCoord - 1.0);

    // The smallest stars share their light among four pixels, so they glide and do not twinkle.
    float tent = (1.0 - from_centre.x) * (1.0 - from_centre.y);
    // Larger ones have a sharp core and a faint halo.
    float r2 = dot(from_centre, from_centre);
    float peak = 1.3 * max(1.0 - r2, 0.0) / ((1.0 + 14.0 * r2) * (1.0 + r2));

    color = emit(v_light.rgb * mix(tent, peak, v_light.a));
}

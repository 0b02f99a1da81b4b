// Fills the table for the ball's upper right quarter. All lengths are in radii.
//   xy  from a pixel to the place in the picture that it shows
//   z   how many pixels of the picture it spans along the radius
//   w   1, falling to 0 where the ray leaves too flat to meet the picture

uniform float u_size;
out vec4 entry;

// The cosine of the flattest ray that is followed.
const float FLATTEST = 0.02;

// Snell's law turns a ray by (incidence - refraction) on the way in, and again on the way out.
float bend(float r) {
    return asin(r) - asin(r / p_ior);
}

// A vertical ray at r from the centre meets the picture this far from it, on the same side.
float physical(float r) {
    // By symmetry the ray leaves as it came, passing the centre at a distance of r.
    float turned = min(2.0 * bend(r), acos(FLATTEST));
    return r / cos(turned) - (1.0 + p_height) * tan(turned);
}

float shown_at(float r) {
    if (p_model_is_physical) return physical(r);
    float classic = r + sin(0.5 * PI * r * r / p_bulge) * p_bulge * r;
    return p_model_is_mirrored ? -classic : classic;
}

void main() {
    // The first and last texels lie on the axis and on the rim. Those beyond repeat the rim.
    vec2 place = floor(gl_FragCoord.xy) / (u_size - 1.0);
    float r = clamp(length(place), 1e-4, 1.0);
    float step_in = 0.5 / u_size;

    entry.xy = place * (shown_at(r) / r - 1.0);
    entry.z = abs(shown_at(r) - shown_at(r - step_in)) / step_in;
    entry.w = p_model_is_physical ? smoothstep(FLATTEST, 0.15, cos(2.0 * bend(r))) : 1.0;
}

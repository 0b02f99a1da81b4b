// What every part of the lamp shares. The glass has radius 1, and the eye is on +z.

#include "vitrine/camera.glsl"
#include "vitrine/light.glsl"

uniform vec4 u_finger;  // a point on the glass; w is 1 while it is touched
uniform bool u_halo;    // this pass is the glow's: small, and blurred afterwards

const float ELECTRODE_RADIUS = 0.15;

// The length that a pixel covers at the ball's centre.
float pixel_size() {
    return pixel_span(p_distance);
}

// How far from the centre the line of sight through a point passes.
float miss_distance(vec3 point) {
    return length(cross(u_eye, normalize(point - u_eye)));
}

// The share of a pixel that lies inside an edge, given how far inside its centre is.
float coverage(float inside) {
    return clamp(0.5 + inside / pixel_size(), 0.0, 1.0);
}

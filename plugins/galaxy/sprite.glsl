// The end of a star's vertex shader: chooses the point's size and peak to give a total light.

#include "vitrine/camera.glsl"

uniform float u_largest_radius;
flat out vec4 v_light;  // the colour at the peak, and in alpha how pointed the peak is

// `light` is the sum over the star's pixels. What one pixel cannot hold widens the star.
// `chance`, uniform in [0, 1), rounds to 8 bits without bias, so that a million faint stars add up.
void shine(vec3 tint, float light, float chance) {
    const float FAINTEST = 8.0 / 255.0;
    if (light < FAINTEST) light = chance * FAINTEST < light ? FAINTEST : 0.0;

    float radius = clamp(1.9 * sqrt(light), 1.0, u_largest_radius);
    float pointed = smoothstep(1.0, 2.5, radius);
    float area = radius * radius * mix(1.0, 0.22, pointed);
    v_light = vec4(tint * (light / area), pointed);
    gl_PointSize = 2.0 * radius;
    if (light == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}

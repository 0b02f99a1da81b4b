// An ellipsoid that holds all of the glow. Pixels outside its outline are never shaded.

#include "vitrine/camera.glsl"

const float MAP_RADIUS = 1.1;

// Multiplying by this makes the hull a ball of radius 1.
vec3 hull_scale() {
    float bulge = 1.6 * p_bulge_radius;
    float height = max(0.1 + 1.3 * p_thickness, bulge * p_bulge_flattening);
    return 1.0 / vec3(vec2(max(MAP_RADIUS, bulge)), height);
}

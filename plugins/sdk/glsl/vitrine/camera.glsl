// What `program.set(camera)` gives to a shader.

#include "vitrine/canvas.glsl"

uniform mat4 u_clip;      // from the scene to gl_Position
uniform mat3 u_rays;      // u_rays * vec3(v_position, 1) is the scene direction through a pixel
uniform vec3 u_eye;       // where the camera is, in the scene
uniform float u_tangent;  // of half the field of view

// How much of the scene one pixel spans, this far from the eye.
float pixel_span(float range) {
    return range * u_tangent * pixel_width();
}

// The radius, in the units of v_position, of the outline of a ball at the origin.
float ball_outline(float radius) {
    return radius * inversesqrt(max(dot(u_eye, u_eye) - radius * radius, 1e-6)) / u_tangent;
}

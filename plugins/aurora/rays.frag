// A row for each curtain: the brightness and the height of its rays, from end to end.

#include "scene.glsl"
#include "vitrine/noise.glsl"

uniform vec2 u_texels;
out vec4 rays;

void main() {
    float x = curtain_x(gl_FragCoord.x / u_texels.x);
    float row = 7.31 * gl_FragCoord.y;
    float broad = noise(vec3(5.0 * x + u_flicker.x, row, u_flicker.y));
    float middle = noise(vec3(15.0 * x - u_flicker.z, row + 60.0, u_flicker.x));
    float fine = noise(vec3(41.0 * x + u_flicker.w, row + 120.0, u_flicker.z));
    rays = 0.5 + 0.5 * p_rays * vec4(0.7 * broad + 0.7 * middle + 0.55 * fine,
                                     0.9 * broad + 0.6 * middle + 0.25 * fine, 0.0, 0.0);
}

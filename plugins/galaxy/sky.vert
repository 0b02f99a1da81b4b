// A star far behind the galaxy.

#include "vitrine/random.glsl"
#include "sprite.glsl"

const float FAR = 200.0;

void main() {
    vec4 star = random4(gl_VertexID, p_seed, 2);
    gl_Position = u_clip * vec4(FAR * random_direction(star.xy), 1.0);

    vec3 tint = mix(vec3(1.0, 0.8, 0.62), vec3(0.66, 0.8, 1.0), star.z);
    float scale = min(u_canvas.x, u_canvas.y) / 720.0;
    float light = 0.22 * pow(star.w + 0.003, -0.8) * scale * scale;
    shine(tint, p_sky * p_brightness * light, fract(64.0 * star.z));
}

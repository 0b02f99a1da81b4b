#include "vitrine/light.glsl"

uniform sampler2D u_glow;

in vec2 v_uv;
out vec4 color;

void main() {
    vec4 seen = textureLod(p_image, v_uv, 0.0);
    vec3 glow = textureLod(u_glow, v_uv, 0.0).rgb;
    // Light adds as on film, nearing white without clipping.
    vec3 lit = sqrt(mix(seen.rgb * seen.rgb, vec3(1.0), glow * glow));
    color = vec4(lit, max(seen.a, brightest(lit)));
}

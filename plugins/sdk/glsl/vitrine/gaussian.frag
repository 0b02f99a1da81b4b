// The fragment shader of vitrine::Blur: a Gaussian along one axis. A tap between two texels blends
// them, so each reads two weights.

uniform sampler2D u_image;
uniform vec2 u_texel;   // of the target, in texture coordinates
uniform vec2 u_along;   // one texel along the axis
uniform vec4 u_places;  // of the taps on each side, in texels
uniform vec4 u_weights;
out vec4 color;

void main() {
    vec2 uv = gl_FragCoord.xy * u_texel;
    color = (1.0 - 2.0 * dot(u_weights, vec4(1.0))) * textureLod(u_image, uv, 0.0);
    for (int tap = 0; tap < PAIRS; ++tap) {
        vec2 offset = u_places[tap] * u_along;
        color += u_weights[tap] *
                 (textureLod(u_image, uv + offset, 0.0) + textureLod(u_image, uv - offset, 0.0));
    }
}

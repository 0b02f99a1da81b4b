// The fragment shader of vitrine::Glow's blur: nine weights along one axis, read in five taps
// because a tap between two texels blends them.

uniform sampler2D u_image;
uniform vec2 u_along;
out vec4 color;

vec4 pair(vec2 uv, vec2 offset) {
    return textureLod(u_image, uv + offset, 0.0) + textureLod(u_image, uv - offset, 0.0);
}

void main() {
    vec2 texel = 1.0 / vec2(textureSize(u_image, 0));
    vec2 uv = gl_FragCoord.xy * texel;
    color = 0.204 * textureLod(u_image, uv, 0.0) + 0.304 * pair(uv, 1.407 * u_along * texel) +
            0.094 * pair(uv, 3.294 * u_along * texel);
}

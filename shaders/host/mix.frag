// Dissolves one picture into another of the same size.

uniform sampler2D first;
uniform sampler2D second;
uniform float amount;

out vec4 color;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    color = mix(texelFetch(first, pixel, 0), texelFetch(second, pixel, 0), amount);
}

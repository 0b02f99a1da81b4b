// What lies under a layer, in the layer's own pixels. Past the canvas's edges there is nothing.

uniform sampler2D first;  // the canvas
uniform mat3x2 to_canvas;

out vec4 color;

void main() {
    vec2 size = vec2(textureSize(first, 0));
    vec2 at = to_canvas * vec3(gl_FragCoord.xy, 1.0);
    bool inside = at == clamp(at, vec2(0.0), size);
    color = inside ? texture(first, clamp(at, vec2(0.5), size - 0.5) / size) : vec4(0.0);
}

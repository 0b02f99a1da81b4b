// The pass that `vitrine bench` measures effects against: one filtered lookup for each pixel.

uniform sampler2D picture;

in vec2 v_uv;
out vec4 color;

void main() {
    // Mesa turns a shader that only copies into a far cheaper blit.
    color = 0.5 * texture(picture, v_uv);
}

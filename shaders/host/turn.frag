// Shows a picture, turned about its middle by whole quarters.

uniform sampler2D first;
uniform vec2 turn;  // the angle's cosine and sine, clockwise

in vec2 v_uv;
out vec4 color;

void main() {
    vec2 at = mat2(turn.x, turn.y, -turn.y, turn.x) * (v_uv - 0.5) + 0.5;
    vec2 half_texel = 0.5 / vec2(textureSize(first, 0));
    color = texture(first, clamp(at, half_texel, 1.0 - half_texel));
}

// The mean of TAPS_X by TAPS_Y look-ups, spread over the part of the image that one pixel shows.

uniform sampler2D u_image;
uniform float u_level;

in vec2 v_uv;
out vec4 color;

void main() {
    vec2 taps = vec2(TAPS_X, TAPS_Y);
    color = vec4(0.0);
    for (int y = 0; y < TAPS_Y; ++y) {
        for (int x = 0; x < TAPS_X; ++x) {
            vec2 offset = (vec2(x, y) + 0.5) / taps - 0.5;
            color += textureLod(u_image, v_uv + offset / u_canvas, u_level);
        }
    }
    color /= taps.x * taps.y;
}

// The picture to line screens up by. Its squares and rings belong to the canvas, so they run on
// from screen to screen. The frame, the diagonals and the number belong to one screen.

uniform vec2 canvas;         // in pixels
uniform vec4 region_pixels;  // from the canvas's top left
uniform int number;
uniform float amount;        // the output's brightness

const float SQUARES = 12.0;  // across the canvas's shorter side
// An even grey shows a seam where the blending is wrong.
const vec3 GROUND = vec3(0.3);

// Three columns by five rows: an octal digit for each row, from the top.
const int DIGITS[10] =
    int[](075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111, 075757, 075717);

// 1 within half a width of where `value` is 0. The width is in the screen's pixels.
float line(float value, float slope, float width) {
    return clamp(0.5 * width + 0.5 - abs(value) / max(slope, 1e-9), 0.0, 1.0);
}

float slope_of(float value) {
    return length(vec2(dFdx(value), dFdy(value)));
}

float lines_at_whole(float value) {
    return line(value - round(value), slope_of(value), 2.0);
}

// `at` is in dots from the number's middle.
bool in_number(vec2 at) {
    int digits = number > 9 ? 2 : 1;
    ivec2 dot_at = ivec2(floor(at + vec2(2.0 * digits - 0.5, 2.5)));
    if (dot_at != clamp(dot_at, ivec2(0), ivec2(4 * digits - 2, 4)) || dot_at.x == 3) return false;
    int digit = dot_at.x < 3 && digits == 2 ? number / 10 : number % 10;
    return (DIGITS[digit] >> (3 * (4 - dot_at.y) + 2 - dot_at.x % 4) & 1) == 1;
}

vec3 test_grid(vec2 place) {
    vec2 pixel = region_pixels.xy + place * region_pixels.zw;
    vec2 square = (pixel - 0.5 * canvas) * SQUARES / min(canvas.x, canvas.y);
    float grid = max(lines_at_whole(square.x), lines_at_whole(square.y));
    float rings = lines_at_whole(length(square) / 5.0);
    vec3 shade = mix(GROUND, vec3(1.0), max(0.6 * grid, rings));

    // Steps of the golden ratio keep neighbours' hues apart.
    vec3 own = 0.6 + 0.4 * cos(TAU * (0.618 * number + vec3(0.0, 1.0, 2.0) / 3.0));
    vec2 from_middle = place - 0.5;
    vec2 from_edge = 0.5 - abs(from_middle);
    float frame = max(line(from_edge.x, slope_of(place.x), 6.0),
                      line(from_edge.y, slope_of(place.y), 6.0));
    float falling = from_middle.x - from_middle.y;
    float rising = from_middle.x + from_middle.y;
    float diagonals = max(line(falling, slope_of(falling), 1.0), line(rising, slope_of(rising), 1.0));
    shade = mix(shade, own, max(frame, diagonals));

    vec2 dots = from_middle * region_pixels.zw * 24.0 / min(region_pixels.z, region_pixels.w);
    if (length(dots) < 5.0) shade = in_number(dots) ? vec3(0.0) : own;
    return shade * amount;
}

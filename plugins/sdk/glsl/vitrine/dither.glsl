// Hides the bands that 8 bits leave in a soft gradient.

// Noise to add to a colour as the last step: `color + dither(gl_FragCoord.xy)`. It stays under half
// a level, so a colour that 8 bits hold exactly, black for one, does not change.
float dither(vec2 pixel) {
    // Steps of 1/g and 1/g^2, g being the plastic number, spread neighbours' values evenly.
    float noise = fract(dot(pixel + u_rect.xy, vec2(0.7548777, 0.5698403)));
    return (noise - 0.5) * (0.96 / 255.0);
}

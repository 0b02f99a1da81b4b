// The gl_Position of a place given in the canvas's pixels.
vec4 pixel_to_clip(vec2 pixel) {
    return vec4(2.0 * (pixel - u_rect.xy) / u_rect.zw - 1.0, 0.0, 1.0);
}

// Places in the units of v_position: 0 at the canvas's centre, -1 to 1 across its shorter side.

float pixel_width() {
    return 2.0 / min(u_canvas.x, u_canvas.y);
}

// From the canvas's centre to this target's furthest corner.
float target_radius() {
    vec2 half_size = 0.5 * u_rect.zw;
    return length(abs(u_rect.xy + half_size - 0.5 * u_canvas) + half_size) * pixel_width();
}

// The x and y of gl_Position for a place, whichever part of the canvas this target holds.
vec2 canvas_to_clip(vec2 position) {
    vec2 pixel = position / pixel_width() + 0.5 * u_canvas;
    return 2.0 * (pixel - u_rect.xy) / u_rect.zw - 1.0;
}

uniform vec4 u_drift;    // slow: the curtains' shapes
uniform vec4 u_flicker;  // quick: their rays
uniform float u_pan;     // slowest: the mountains and the stars

// Half the canvas, in the units of v_position.
vec2 extent() {
    return u_canvas / min(u_canvas.x, u_canvas.y);
}

// A curtain reaches past both sides. This is its x, unfolded, at a share of its length.
float curtain_x(float share) {
    return (2.0 * share - 1.0) * (extent().x + 1.0);
}

// The height above the canvas's bottom that no mountain passes.
float summit() {
    return 0.9 * p_mountains;
}

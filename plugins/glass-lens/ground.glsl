// The picture and the shadow on it. Places are given from the ball's centre, in radii.

uniform vec3 u_ball;          // its centre and radius, in the canvas's pixels
uniform vec2 u_picture_size;  // in pixels, once scaled to cover the canvas

const float SHADOW_RADIUS = 1.25;

// The light comes from the top left, so a raised ball's shadow lies further down and right.
vec2 shadow_centre() {
    return vec2(0.26, -0.32) * (1.0 + 0.3 * p_height);
}

vec2 picture_uv(vec2 pixel) {
    return 0.5 + (pixel - 0.5 * u_canvas) / u_picture_size + vec2(p_scroll, 0.0);
}

// Glass throws a dark ring, and gathers the light that is missing there into a bright spot.
vec4 shaded(vec4 ground, vec2 place) {
    vec2 from_centre = place - shadow_centre();
    float r = length(from_centre);
    float shade = (1.0 - smoothstep(0.8, SHADOW_RADIUS, r)) * smoothstep(0.25, 0.95, r);
    vec2 from_focus = from_centre - vec2(0.33, -0.4);
    float focus = max(1.0 - 4.5 * dot(from_focus, from_focus), 0.0);
    focus *= focus * focus;

    vec3 lit = ground.rgb * (1.0 + p_shadow * (1.7 * focus - 0.9 * shade));
    lit += p_shadow * focus * ground.a * vec3(0.3, 0.26, 0.18);
    return vec4(min(lit, ground.a), ground.a);
}

// The picture and the shadow on it. Places are given from the ball's centre, in radii.

uniform vec3 u_ball;            // its centre and radius, in the canvas's pixels
uniform vec2 u_picture_size;    // in pixels, once scaled to cover the canvas
uniform float u_picture_level;  // the mipmap level at which a texel is a pixel

const float SHADOW_RADIUS = 1.25;

// The light comes from the top left, so a raised ball's shadow lies further down and right.
vec2 shadow_centre() {
    return vec2(0.26, -0.32) * (1.0 + 0.4 * p_height);
}

// fract() wraps a live source too, whatever its own setting.
vec4 picture_at_pixel(vec2 pixel, float level) {
    vec2 uv = 0.5 + (pixel - 0.5 * u_canvas) / u_picture_size + vec2(p_scroll, 0.0);
    return textureLod(p_image, fract(uv), level);
}

vec4 picture(vec2 place, float level) {
    return picture_at_pixel(u_ball.xy + place * u_ball.z, level);
}

// Glass throws a dark ring, and gathers the light that is missing there into a bright spot.
vec4 shaded(vec4 ground, vec2 place) {
    vec2 from_centre = place - shadow_centre();
    float shade = 1.0 - smoothstep(0.7, SHADOW_RADIUS, length(from_centre));
    vec2 from_focus = from_centre - vec2(0.36, -0.44);
    float focus = max(1.0 - 4.5 * dot(from_focus, from_focus), 0.0);
    focus *= focus * focus;

    vec3 lit = ground.rgb * (1.0 + p_shadow * (2.2 * focus - 0.72 * shade));
    lit += p_shadow * focus * ground.a * vec3(0.3, 0.26, 0.18);
    return vec4(min(lit, ground.a), ground.a);
}

// The colour of each cell, worked out once for all its pixels. Alpha is its size, from 0 to 1.

uniform sampler2D u_history;
uniform float u_fraction;  // of the way to the next generation
out vec4 color;

const float LONGEST_TRAIL = 60.0;

// The young flare up and the old settle, so the eye goes to where things happen.
vec4 living(float age) {
    vec3 tint = mix(p_alive_color.rgb, vec3(1.0), 0.55 * exp(-0.7 * age));
    tint = mix(p_dead_color.rgb, tint, 0.55 + 0.45 * exp(-0.06 * age));
    return vec4(tint, mix(0.65, 1.0, min(age, 1.0)));
}

vec4 dying(float age) {
    float left = max(1.0 - age / max(p_trail * LONGEST_TRAIL, 1.0), 0.0);
    vec3 tint = mix(p_trail_color.rgb, p_alive_color.rgb, 0.6 * exp(-1.2 * age));
    return vec4(mix(p_dead_color.rgb, tint, 0.85 * left * left), 0.45 + 0.5 * left * left);
}

void main() {
    vec2 history = texelFetch(u_history, ivec2(gl_FragCoord.xy), 0).rg;
    bool alive = history.r > 0.5;
    float age = 255.0 * (1.0 - history.g) + u_fraction;
    vec4 plain = vec4(alive ? p_alive_color.rgb : p_dead_color.rgb, 1.0);
    color = p_trail == 0.0 ? plain : alive ? living(age) : dying(age);
}

// For each texel of the floor, finds the ray that lands on it.

uniform sampler2D u_surface;
uniform vec2 u_texels;
uniform float u_margin;

// The area that its light is spread over, the same for a second train of waves, and the sunshine.
out vec4 light;

// Guesses where the ray came in, and mends the guess by how far it misses. A few rounds leave the
// answer smooth even where several rays meet, which an exact one would not be.
vec4 ray_to(vec2 uv, int rounds) {
    vec2 entry = uv;
    vec4 ray = textureLod(u_surface, entry, 0.0);
    for (int turn = 0; turn < rounds; ++turn) {
        entry += 0.62 * (uv - entry - ray.xy);
        ray = textureLod(u_surface, entry, 0.0);
    }
    return ray;
}

void main() {
    vec2 extent = u_canvas / min(u_canvas.x, u_canvas.y);
    vec2 place = (gl_FragCoord.xy / u_texels - 0.5) * extent / (extent + u_margin);
    vec4 ray = ray_to(0.5 + place, 3);
    // The second train is the first, enlarged and moved a little: a finger's ripples stay near it.
    vec2 second = 0.5 + 0.8 * place + vec2(0.03, 0.13) + 0.5 * ray.xy;
    light = vec4(ray.z, ray_to(second, 1).z, ray.w, 0.0);
}

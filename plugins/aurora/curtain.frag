uniform sampler2D u_rays;

in vec2 v_ray;
in float v_rise;
in float v_height;
in float v_light;
out vec4 light;  // how much, and that times its place in the palette

void main() {
    vec2 ray = textureLod(u_rays, v_ray, 0.0).xy;
    float up = v_rise / v_height;
    float tall = max(up, 0.0) / (0.45 + 1.1 * ray.y);
    float top = 1.0 - smoothstep(0.25, 1.0, up);

    float hem = smoothstep(-0.025, 0.05, up + 0.03 * (ray.x - 0.5));
    float sheet = hem * (exp(-6.5 * tall) + 0.14 * exp(-0.8 * tall)) * (0.15 + 3.0 * ray.x * ray.x);
    float halo = 0.1 * smoothstep(-0.12, 0.12, up) * exp(-3.0 * tall);

    float amount = v_light * top * (sheet + halo);
    light = amount * vec4(1.0, max(0.84 - 1.5 * tall * (0.4 + tall), 0.0), 0.0, 0.0);
}

// A glass sphere of radius 1 at the origin, traced exactly for each pixel.

// A picture clips its lamps to white. In a faint reflection they count this many times brighter.
const float GLARE = 12.0;

flat in vec2 v_corner;
flat in mat3 v_rays;
flat in float v_outline;
flat in vec3 v_eye;
flat in vec3 v_iors;
out vec4 color;

// The normal where a ray first meets the sphere, or at the rim for one that just misses.
vec3 entry_normal(vec3 ray) {
    vec3 nearest = v_eye - dot(v_eye, ray) * ray;
    return normalize(nearest - sqrt(max(1.0 - dot(nearest, nearest), 0.0)) * ray);
}

// The environment as seen through the glass, by Snell's law.
vec3 transmitted(vec3 ray, vec3 normal, float ior) {
    vec3 inside = refract(ray, normal, 1.0 / ior);
    // A path through a sphere is symmetric: it turns as far on the way out as on the way in.
    return texture(p_environment, TWO_SURFACES == 1 ? -reflect(ray, inside) : inside).rgb;
}

// The share of unpolarised light that is mirrored, by Fresnel's equations. `cosines` are those of
// the ray's angles to the normal, outside and inside.
float reflectance(vec2 cosines, float ior) {
    vec2 amplitudes = (cosines - ior * cosines.yx) / (cosines + ior * cosines.yx + 1e-5);
    return 0.5 * dot(amplitudes, amplitudes);
}

// Squares of sRGB values are close enough to amounts of light to be mixed.
vec3 with_reflection(vec3 through, vec3 mirrored, float share) {
    vec3 light = mirrored * mirrored;
    float lamp = smoothstep(0.8, 1.0, min(light.r, light.g));
    return sqrt(mix(through * through, light * (1.0 + GLARE * lamp), share));
}

void main() {
    // The rim magnifies the least rounding, so an interpolated ray would differ from screen to screen.
    vec2 pixel = gl_FragCoord.xy + v_corner;
    vec3 ray = normalize(v_rays * vec3(pixel, 1.0));
    vec3 normal = entry_normal(ray);
    vec2 cosines = abs(vec2(dot(ray, normal), dot(refract(ray, normal, 1.0 / v_iors.g), normal)));

    vec3 seen = transmitted(ray, normal, v_iors.g);
#if DISPERSION
    seen.r = transmitted(ray, normal, v_iors.r).r;
    seen.b = transmitted(ray, normal, v_iors.b).b;
#endif
    // The path through the glass is that cosine times the diameter.
    seen *= mix(vec3(1.0), p_tint.rgb, cosines.y * p_tint.a);
#if FRESNEL
    vec3 mirrored = texture(p_environment, reflect(ray, normal)).rgb;
    seen = min(with_reflection(seen, mirrored, p_fresnel * reflectance(cosines, v_iors.g)), 1.0);
#endif

    color = vec4(seen, 1.0) * clamp(v_outline - length(pixel) + 0.5, 0.0, 1.0);
}

// Between linear light, in which colours add and scale, and the sRGB that a target holds.

vec3 to_linear(vec3 srgb) {
    vec3 curved = pow((max(srgb, 0.0) + 0.055) / 1.055, vec3(2.4));
    return mix(curved, srgb / 12.92, lessThan(srgb, vec3(0.04045)));
}

// Light above 1 is cut off: call `tone_map` first.
vec3 to_srgb(vec3 light) {
    light = clamp(light, 0.0, 1.0);
    // A fit of the standard's power of 1/2.4, good to a tenth of a level and cheaper with no GPU.
    vec3 root = sqrt(light);
    vec3 fourth = sqrt(root);
    vec3 curved = -0.06484 + 0.198018 * fourth + 1.117397 * root - 0.329415 * root * fourth +
                  0.078868 * light;
    return mix(curved, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

float luminance(vec3 light) {
    return dot(light, vec3(0.2126, 0.7152, 0.0722));
}

// Brings any amount of linear light below 1. Colours up to 0.8 stay as they are; brighter ones keep
// their hue and pale towards white, in the manner of Khronos's PBR Neutral.
vec3 tone_map(vec3 light) {
    const float KNEE = 0.8;
    float peak = max(max(light.r, light.g), max(light.b, KNEE));
    float shown = 1.0 - (1.0 - KNEE) * (1.0 - KNEE) / (peak + 1.0 - 2.0 * KNEE);
    return mix(vec3(shown), light * (shown / peak), 1.0 / (1.0 + 0.3 * (peak - shown)));
}

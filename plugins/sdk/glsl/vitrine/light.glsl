// For effects that glow on a clear background.

float brightest(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

// Light as a premultiplied colour: the same over black, and still seen over another layer.
vec4 emit(vec3 light) {
    light = min(light, 1.0);
    return vec4(light, brightest(light));
}

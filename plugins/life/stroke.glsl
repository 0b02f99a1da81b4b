// How far a point is from the line between `ends.xy` and `ends.zw`.
float distance_to_stroke(vec2 point, vec4 ends) {
    vec2 line = ends.zw - ends.xy;
    float along = clamp(dot(point - ends.xy, line) / max(dot(line, line), 1e-6), 0.0, 1.0);
    return distance(point, ends.xy + along * line);
}

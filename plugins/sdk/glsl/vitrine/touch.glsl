// What `program.set(touch)` gives to a shader.

uniform vec3 u_touch;  // its place, in the units of v_position, and its strength from 0 to 1

// The touch's strength at a place: all of it under the finger, and a third at `reach` from it.
float touched(vec2 position, float reach) {
    vec2 away = (position - u_touch.xy) / reach;
    return u_touch.z * exp(-dot(away, away));
}

// Right-handed rotations. Angles are in radians.

vec2 rotate(vec2 v, float angle) {
    return cos(angle) * v + sin(angle) * vec2(-v.y, v.x);
}

// About a unit axis, by Rodrigues' formula.
vec3 rotate(vec3 v, vec3 axis, float angle) {
    vec3 along = dot(axis, v) * axis;
    return along + cos(angle) * (v - along) + sin(angle) * cross(axis, v);
}

// By a unit quaternion given as x, y, z, w, as a rotation parameter is.
vec3 rotate(vec3 v, vec4 quaternion) {
    return v + 2.0 * cross(quaternion.xyz, cross(quaternion.xyz, v) + quaternion.w * v);
}

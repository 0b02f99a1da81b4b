// Smooth edges without multisampling: fade a solid out over the last pixel inside its outline.

// How far a ray with a unit direction passes inside the outline of the cube from -size to size.
// The outline is a hexagon, with a pair of sides for each axis; negative for a ray that misses.
float inside_cube_outline(vec3 origin, vec3 direction, float size) {
    vec3 slope = abs(direction) + 1e-5;
    vec3 room = size * (slope.yzx + slope.zxy) - abs(cross(origin, direction));
    room *= inversesqrt(slope.yzx * slope.yzx + slope.zxy * slope.zxy);
    return min(room.x, min(room.y, room.z));
}

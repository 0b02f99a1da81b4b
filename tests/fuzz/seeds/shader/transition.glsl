// Author: someone
uniform ivec2 cells; // = ivec2(4, 3)
uniform vec3 ink /* = vec3(0.5) */;
vec4 transition(vec2 p) { return mix(getFromColor(p), getToColor(p), progress); }

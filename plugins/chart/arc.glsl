// An Arc, in pixels and radians.

uniform vec2 u_center;
uniform float u_radius;
uniform float u_half_width;
uniform float u_half_angle;
uniform vec2 u_filled;  // from its start to its tip, as shares of the length
uniform vec4 u_color;
uniform vec4 u_track;

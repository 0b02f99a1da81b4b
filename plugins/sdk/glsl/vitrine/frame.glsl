// The host puts this before every shader, followed by a uniform p_ID for each parameter.

uniform vec2 u_canvas;   // the whole picture, in pixels
uniform vec4 u_rect;     // this target's x, y, width and height within it
uniform vec3 u_pointer;  // x and y, 0 to 1 from the top left; z is 1 while it is down
uniform vec2 u_time;     // whole seconds and the fraction: their sum grows coarse within hours

const float PI = 3.14159265359;
const float TAU = 6.28318530718;

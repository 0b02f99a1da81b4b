// What gl-transitions.com gives a transition.

float ratio = RENDERSIZE.x / RENDERSIZE.y;

vec4 getFromColor(vec2 at) { return vitrine_straight(texture(startImage, at)); }
vec4 getToColor(vec2 at) { return vitrine_straight(texture(endImage, at)); }

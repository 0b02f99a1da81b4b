#version 300 es
precision highp float;
#define AT(p) texture(iChannel0, p) \
    * iTime
void mainImage(out vec4 color, in vec2 at) { color = AT(at / iResolution.xy) + iMouse; }

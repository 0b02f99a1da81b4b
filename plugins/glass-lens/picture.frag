#include "ground.glsl"

out vec4 color;

void main() {
    color = picture_at_pixel(u_rect.xy + gl_FragCoord.xy, u_picture_level);
}

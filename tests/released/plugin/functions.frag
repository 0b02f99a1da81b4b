// Each column of pixels shows what some functions of the SDK's GLSL files give.

#include "vitrine/camera.glsl"
#include "vitrine/canvas.glsl"
#include "vitrine/dither.glsl"
#include "vitrine/id.glsl"
#include "vitrine/light.glsl"
#include "vitrine/outline.glsl"
#include "vitrine/random.glsl"
#include "vitrine/rotation.glsl"

out vec4 color;

void main() {
    vec3 columns[] = vec3[](
        vec3(pixel_width(), target_radius() / 4.0, canvas_to_clip(vec2(1, 0)).x),
        vec3(pixel_span(8.0), ball_outline(1.0), u_eye.z / 4.0),
        vec3(0.4 + dither(gl_FragCoord.xy)),
        id_color(0x302010).rgb,
        vec3(float(color_id(vec4(0.2, 0, 0, 1))) / 255.0, brightest(vec3(0.1, 0.6, 0.3)),
             emit(vec3(0.2, 0.8, 0.4)).a),
        vec3(inside_cube_outline(vec3(0.75, 0, 3), vec3(0, 0, -1), 1.0) > 0.0,
             inside_cube_outline(vec3(3, 0, 3), vec3(0, 0, -1), 1.0) > 0.0, 0),
        random4(1, 2, 3).rgb,
        random4(4, 5).rgb,
        random_direction(vec2(0.8, 0.125)),
        vec3(rotate(vec2(1, 0), PI / 6.0), 0),
        rotate(vec3(1, 0, 0), vec3(0, 0, 1), PI / 3.0),
        rotate(vec3(1, 0, 0), vec4(0.5)));
    color = vec4(columns[int(gl_FragCoord.x) % columns.length()], 1.0);
}

// Unlit, so that every colour in the picture is the work of blending alone.

uniform vec4 u_color;

out vec4 color;

void main() {
    color = u_color;
}

// The factor by which blending multiplies what is in the target.

uniform float amount;

out vec4 color;

void main() {
    color = vec4(amount);
}

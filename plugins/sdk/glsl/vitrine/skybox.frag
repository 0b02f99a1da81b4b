uniform samplerCube u_environment;

in vec3 v_direction;
out vec4 color;

void main() {
    color = vec4(texture(u_environment, v_direction).rgb, 1.0);
}

uniform float u_share;
out vec4 share;

void main() {
    share = vec4(u_share);
}

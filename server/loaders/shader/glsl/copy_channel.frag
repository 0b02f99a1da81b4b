// Copies an image into a target of its own size, upside down if asked to.

uniform sampler2D u_copied;
uniform bool u_turned;

out vec4 result;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    if (u_turned) at.y = textureSize(u_copied, 0).y - 1 - at.y;
    result = texelFetch(u_copied, at, 0);
}

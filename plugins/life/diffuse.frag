// Each cell becomes the mean of its four neighbours, times the decay. The grid is a torus.

uniform sampler2D u_dye;
out vec4 dye;

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(u_dye, 0) - 1;
    ivec2 before = ivec2(cell.x == 0 ? last.x : cell.x - 1, cell.y == 0 ? last.y : cell.y - 1);
    ivec2 after = ivec2(cell.x == last.x ? 0 : cell.x + 1, cell.y == last.y ? 0 : cell.y + 1);
    dye = texelFetch(u_dye, ivec2(before.x, cell.y), 0) +
          texelFetch(u_dye, ivec2(after.x, cell.y), 0) +
          texelFetch(u_dye, ivec2(cell.x, before.y), 0) +
          texelFetch(u_dye, ivec2(cell.x, after.y), 0);
    dye *= 0.25 * p_decay;
    // Numbers too small for a float's full precision are slow on many processors.
    dye *= step(1e-6, dye);
}

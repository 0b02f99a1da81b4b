// Bit n of a word is the cell at x = 32 * word + n. Bits past the row's end mean nothing.

uniform highp usampler2D u_cells;
uniform ivec2 u_grid;

uint word_at(int word, int row) {
    return texelFetch(u_cells, ivec2(word, row), 0).r;
}

bool is_alive(ivec2 cell) {
    return (word_at(cell.x >> 5, cell.y) >> uint(cell.x & 31) & 1u) == 1u;
}

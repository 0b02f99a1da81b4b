// One generation for 32 cells at once: their neighbours are added up with bitwise logic.

#include "vitrine/random.glsl"
#include "cells.glsl"

uniform uint u_born;      // bit n: n neighbours bring a cell to life
uniform uint u_survives;  // bit n: n neighbours keep it alive
uniform ivec2 u_chance;   // the generation and the seed
uniform bool u_top_up;
out uint next;

// A district is 32 cells square, and gets fresh soup once in this many generations on average.
const uint TOP_UP_INTERVAL = 256u;

// Adds three bits in each of the 32 columns: x is the ones and y the twos.
uvec2 add(uint a, uint b, uint c) {
    return uvec2(a ^ b ^ c, (a & b) | (c & (a ^ b)));
}

// A word's cells (y) with their neighbours to the left (x) and right (z). The grid is a torus.
uvec3 row_at(int word, int row) {
    int last = (u_grid.x - 1) >> 5;
    uint last_bit = uint(u_grid.x - 1) & 31u;
    uint top = word == last ? last_bit : 31u;
    uint own = word_at(word, row) & (0xFFFFFFFFu >> (31u - top));
    uint before = word_at(word == 0 ? last : word - 1, row) >> (word == 0 ? last_bit : 31u) & 1u;
    uint after = word_at(word == last ? 0 : word + 1, row) & 1u;
    return uvec3(own << 1u | before, own, own >> 1u | after << top);
}

// The cells whose count of neighbours, given as its four binary digits, is one of `counts`.
uint matching(uvec4 digits, uint counts) {
    uint cells = 0u;
    for (uint n = 0u; n <= 8u; ++n) {
        uvec4 same = digits ^ ((uvec4(n) >> uvec4(0, 1, 2, 3) & 1u) - 1u);
        cells |= same.x & same.y & same.z & same.w & (0u - (counts >> n & 1u));
    }
    return cells;
}

// Random cells in a patch 6 square, somewhere in the district, or none.
uint fresh_soup(ivec2 at) {
    uvec4 district = hash4(uvec4(at.x, at.y >> 5, u_chance));
    bool in_patch = uint(at.y & 31) - district.y % 27u < 6u;
    uint cells = hash4(uvec4(district.w, at, 0)).x & 63u << district.z % 27u;
    return u_top_up && in_patch && (district.x >> 8u) % TOP_UP_INTERVAL == 0u ? cells : 0u;
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    uvec3 above = row_at(at.x, at.y == 0 ? u_grid.y - 1 : at.y - 1);
    uvec3 level = row_at(at.x, at.y);
    uvec3 below = row_at(at.x, at.y == u_grid.y - 1 ? 0 : at.y + 1);

    uvec2 a = add(above.x, above.y, above.z);
    uvec2 b = add(level.x, 0u, level.z);
    uvec2 c = add(below.x, below.y, below.z);
    uvec2 ones = add(a.x, b.x, c.x);
    uvec2 pairs = add(a.y, b.y, c.y);
    uvec2 twos = add(ones.y, pairs.x, 0u);
    uvec4 digits = uvec4(ones.x, twos.x, add(twos.y, pairs.y, 0u));

    next = (level.y & matching(digits, u_survives)) | (~level.y & matching(digits, u_born));
    next |= fresh_soup(at);
}

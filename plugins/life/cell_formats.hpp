#pragma once

// The pattern formats that give each cell by itself, and what their readers share with RLE's.

#include "cursor.hpp"
#include "notation.hpp"

namespace life {

/// Life 1.06: the x and y of each live cell.
Pattern read_coordinates(Cursor& cursor);

/// Rows of "." and "O" or "*". In plaintext, comments start with "!". Life 1.05 has blocks that
/// each follow a "#P x y", and a rule after "#R".
Pattern read_picture(Cursor& cursor, bool has_rule);

/// Rows of only "o" could be RLE too, which has them in lower case.
bool looks_like_picture(Cursor cursor);

Rule read_rule(Cursor& cursor);
void skip_comments(Cursor& cursor);
[[noreturn]] void fail_too_large(const Cursor& cursor);

}  // namespace life

#include "notation.hpp"

#include "cell_formats.hpp"

namespace life {
namespace {

Cursor open_text(std::string_view text) {
    Cursor cursor(text);
    if (text.size() > max_text_bytes) {
        cursor.fail("the text is longer than " + std::to_string(max_text_bytes) + " bytes");
    }
    cursor.skip_spaces_and_line_ends();
    return cursor;
}

void require(Cursor& cursor, std::string_view word, const std::string& what) {
    cursor.skip_spaces();
    if (!cursor.take(word)) cursor.expected(what);
    cursor.skip_spaces();
}

unsigned read_neighbour_counts(Cursor& cursor) {
    unsigned counts = 0;
    for (; cursor.at_digit(); cursor.advance()) {
        if (cursor.peek() == '9') cursor.expected("a number of neighbours from 0 to 8");
        counts |= 1U << (cursor.peek() - '0');
    }
    cursor.skip_spaces();
    return counts;
}

}  // namespace

Rule read_rule(Cursor& cursor) {
    if (cursor.take("lifehistory") || cursor.take("lifesuper") || cursor.take("life"))
        return conway;
    Rule rule;
    if (cursor.take("b")) {
        rule.born = read_neighbour_counts(cursor);
        cursor.take("/");
        require(cursor, "s", "/S and the counts that survive, as in B3/S23");
        rule.survives = read_neighbour_counts(cursor);
    } else if (cursor.take("s")) {
        rule.survives = read_neighbour_counts(cursor);
        cursor.take("/");
        require(cursor, "b", "/B and the counts that give birth, as in S23/B3");
        rule.born = read_neighbour_counts(cursor);
    } else {
        rule.survives = read_neighbour_counts(cursor);
        require(cursor, "/", "a rule such as B3/S23");
        rule.born = read_neighbour_counts(cursor);
    }
    return rule;
}

void fail_too_large(const Cursor& cursor) {
    cursor.fail("a pattern may be at most " + std::to_string(max_pattern_side) + " cells each way");
}

void skip_comments(Cursor& cursor) {
    cursor.skip_spaces_and_line_ends();
    while (cursor.take("#")) {
        cursor.skip_rest_of_line();
        cursor.skip_spaces_and_line_ends();
    }
}

namespace {

/// Careless line wrapping can split a number, so its digits go on across a line end if `wraps`.
int read_number(Cursor& cursor, bool wraps) {
    const Cursor start = cursor;
    if (!cursor.at_digit()) cursor.expected("a number");
    int number = 0;
    while (cursor.at_digit()) {
        number = 10 * number + (cursor.peek() - '0');
        if (number > max_pattern_side) fail_too_large(start);
        cursor.advance();
        cursor.skip_spaces();
        if (wraps) cursor.skip_spaces_and_line_ends();
    }
    return number;
}

Rule read_rule_of_header(Cursor& cursor) {
    const Rule rule = read_rule(cursor);
    if (!cursor.take("history")) cursor.take("super");
    // Golly appends the shape of its grid, as in ":T100,80". Ours is the picture's.
    if (cursor.take(":")) cursor.skip_rest_of_line();
    cursor.skip_spaces();
    return rule;
}

/// "x = 3, y = 3, rule = B3/S23"
void read_header(Cursor& cursor, Pattern& pattern) {
    require(cursor, "=", "= after x");
    pattern.width = read_number(cursor, false);
    require(cursor, ",", "a comma after the width");
    require(cursor, "y", "y and the height");
    require(cursor, "=", "= after y");
    pattern.height = read_number(cursor, false);
    if (!cursor.take(",")) return;
    require(cursor, "rule", "rule after the height");
    require(cursor, "=", "= after rule");
    pattern.rule = read_rule_of_header(cursor);
    // A one-line text field turns line ends into spaces, so the cells may follow at once. With no
    // space between, what follows is part of a kind of rule that is not known here.
    if (!cursor.at_line_end() && !cursor.after_space()) cursor.expected("the end of the rule");
}

/// With more than two states, "." is dead and letters count from 1. In Golly's History and Super
/// rules the odd states are alive, and the others mark where something was.
std::optional<bool> take_cell(Cursor& cursor, bool many_states) {
    if (cursor.take(".") || cursor.take("b")) return false;
    if (cursor.take("o") || cursor.take("a")) return true;
    const char state = cursor.peek();
    if (!many_states || state < 'a' || state > 'x') return std::nullopt;
    cursor.advance();
    return (state - 'a') % 2 == 0;
}

/// A count and a tag, again and again: b is a dead cell, o a live one, $ ends a row, ! ends all.
void read_cells(Cursor& cursor, bool many_states, Pattern& pattern) {
    int x = 0;
    int y = 0;
    for (; !cursor.at_end() && cursor.peek() != '!'; skip_comments(cursor)) {
        const Cursor start = cursor;
        const int count = cursor.at_digit() ? read_number(cursor, true) : 1;
        if (count == 0) start.fail("a count must be 1 or more");
        if (cursor.take("$")) {
            x = 0;
            y += count;
        } else if (const std::optional<bool> alive = take_cell(cursor, many_states)) {
            if (*alive) {
                pattern.runs.push_back({.x = x, .y = y, .length = count});
                pattern.height = std::max(pattern.height, y + 1);
            }
            x += count;
        } else {
            cursor.expected("b, o or $ (Life's RLE format, as in bo$2bo$3o!)");
        }
        pattern.width = std::max(pattern.width, x);
        if (std::max({pattern.width, pattern.height, y}) > max_pattern_side) fail_too_large(start);
    }
}

bool line_names_many_states(Cursor cursor) {
    for (; !cursor.at_line_end(); cursor.advance()) {
        if (cursor.take("history") || cursor.take("super")) return true;
    }
    return false;
}

Pattern read_rle(Cursor& cursor) {
    Pattern pattern;
    bool many_states = false;
    skip_comments(cursor);
    if (cursor.take("x")) {
        many_states = line_names_many_states(cursor);
        read_header(cursor, pattern);
        skip_comments(cursor);
    }
    if (cursor.at_end()) cursor.expected("cells, as in bo$2bo$3o!");
    read_cells(cursor, many_states, pattern);
    return pattern;
}

}  // namespace

Rule parse_rule(std::string_view text) {
    Cursor cursor = open_text(text);
    const Rule rule = read_rule(cursor);
    cursor.skip_spaces_and_line_ends();
    if (!cursor.at_end()) cursor.expected("the end of the rule");
    return rule;
}

std::optional<Pattern> parse_pattern(std::string_view text) {
    Cursor cursor = open_text(text);
    if (cursor.at_end()) return std::nullopt;

    Cursor first = cursor;
    if (first.take("#life 1.06")) return read_coordinates(cursor);
    if (first.take("#life 1.05")) return read_picture(cursor, true);
    if (first.take("[m2]") || first.take("#mcell"))
        cursor.fail("Macrocell and MCell files are not read; save the pattern as RLE");
    // A lone "!" is RLE's empty field, and with more after it plaintext's comment.
    const bool commented = first.take("!");
    first.skip_spaces_and_line_ends();
    if (commented ? !first.at_end() : looks_like_picture(cursor))
        return read_picture(cursor, false);
    return read_rle(cursor);
}

}  // namespace life

#include "notation.hpp"

#include "cursor.hpp"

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

Rule read_rule(Cursor& cursor) {
    if (cursor.take("life")) return conway;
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

[[noreturn]] void fail_too_large(const Cursor& cursor) {
    cursor.fail("a pattern may be at most " + std::to_string(max_pattern_side) + " cells each way");
}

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

void skip_comments(Cursor& cursor) {
    cursor.skip_spaces_and_line_ends();
    while (cursor.take("#")) {
        cursor.skip_rest_of_line();
        cursor.skip_spaces_and_line_ends();
    }
}

/// A count and a tag, again and again: b is a dead cell, o a live one, $ ends a row, ! ends all.
void read_cells(Cursor& cursor, Pattern& pattern) {
    int x = 0;
    int y = 0;
    for (; !cursor.at_end() && cursor.peek() != '!'; skip_comments(cursor)) {
        const Cursor start = cursor;
        const int count = cursor.at_digit() ? read_number(cursor, true) : 1;
        if (count == 0) start.fail("a count must be 1 or more");
        if (cursor.take("$")) {
            x = 0;
            y += count;
        } else if (cursor.take("b")) {
            x += count;
        } else if (cursor.take("o")) {
            pattern.runs.push_back({.x = x, .y = y, .length = count});
            x += count;
            pattern.height = std::max(pattern.height, y + 1);
        } else {
            cursor.expected("b, o or $ (Life's RLE format, as in bo$2bo$3o!)");
        }
        pattern.width = std::max(pattern.width, x);
        if (std::max({pattern.width, pattern.height, y}) > max_pattern_side) fail_too_large(start);
    }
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

    Pattern pattern;
    skip_comments(cursor);
    if (cursor.take("x")) {
        read_header(cursor, pattern);
        skip_comments(cursor);
    } else if (cursor.take("!")) {
        // A lone "!" is an empty field to paint on. With more, this is the "plaintext" format.
        cursor.skip_spaces_and_line_ends();
        if (!cursor.at_end())
            cursor.fail("this is not Life's RLE format, where comments start with #");
        return pattern;
    }
    if (cursor.at_end()) cursor.expected("cells, as in bo$2bo$3o!");
    read_cells(cursor, pattern);
    return pattern;
}

}  // namespace life

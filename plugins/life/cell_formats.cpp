#include "cell_formats.hpp"

namespace life {
namespace {

bool is_pictured_cell(char c) {
    return c == '.' || c == 'o' || c == '*';
}

/// Gathers cells from anywhere on the plane, and then moves them to the top left.
class Plane {
public:
    void add(const Cursor& at, int x, int y, bool alive) {
        left_ = std::min(left_, x);
        right_ = std::max(right_, x + 1);
        top_ = std::min(top_, y);
        bottom_ = std::max(bottom_, y + 1);
        if (std::max(right_ - left_, bottom_ - top_) > max_pattern_side) fail_too_large(at);
        if (!alive) return;
        if (!runs_.empty() && runs_.back().y == y && runs_.back().x + runs_.back().length == x) {
            ++runs_.back().length;
        } else {
            runs_.push_back({.x = x, .y = y, .length = 1});
        }
    }

    /// A text that has lost its line ends is one long comment, and must not pass for an empty
    /// field.
    Pattern pattern(const Cursor& end, std::optional<Rule> rule) const {
        if (right_ < left_) end.expected("cells, on lines of their own after the comments");
        Pattern pattern{right_ - left_, bottom_ - top_, runs_, rule};
        for (Run& run : pattern.runs) {
            run.x -= left_;
            run.y -= top_;
        }
        return pattern;
    }

    static constexpr int reach = 100'000'000;

private:
    std::vector<Run> runs_;
    int left_ = 2 * reach;
    int top_ = 2 * reach;
    int right_ = -2 * reach;
    int bottom_ = -2 * reach;
};

int read_coordinate(Cursor& cursor) {
    cursor.skip_spaces();
    const int sign = cursor.take("-") ? -1 : 1;
    if (!cursor.at_digit()) cursor.expected("a coordinate");
    int number = 0;
    for (; cursor.at_digit(); cursor.advance()) {
        number = 10 * number + (cursor.peek() - '0');
        if (number > Plane::reach) cursor.fail("a coordinate may be at most 100000000");
    }
    return sign * number;
}

}  // namespace

Pattern read_coordinates(Cursor& cursor) {
    Plane plane;
    for (skip_comments(cursor); !cursor.at_end(); skip_comments(cursor)) {
        const Cursor start = cursor;
        const int x = read_coordinate(cursor);
        plane.add(start, x, read_coordinate(cursor), true);
    }
    return plane.pattern(cursor, {});
}

Pattern read_picture(Cursor& cursor, bool has_rule) {
    Plane plane;
    std::optional<Rule> rule;
    int left = 0;
    for (int y = 0; !cursor.at_end(); cursor.skip_line_end()) {
        cursor.skip_spaces();
        if (cursor.take("#p ")) {
            left = read_coordinate(cursor);
            y = read_coordinate(cursor);
        } else if (has_rule && cursor.take("#r ")) {
            cursor.skip_spaces();
            rule = read_rule(cursor);
        } else if (cursor.peek() == '#' || cursor.peek() == '!') {
            cursor.skip_rest_of_line();
        } else {
            for (int x = left; is_pictured_cell(cursor.peek()); ++x, cursor.advance()) {
                plane.add(cursor, x, y, cursor.peek() != '.');
            }
            ++y;
        }
        cursor.skip_spaces();
        if (!cursor.at_line_end()) cursor.expected("the end of the line, or a cell: . O or *");
    }
    return plane.pattern(cursor, rule);
}

bool looks_like_picture(Cursor cursor) {
    bool dotted = false;
    for (skip_comments(cursor); !cursor.at_end(); skip_comments(cursor)) {
        if (!is_pictured_cell(cursor.peek())) return false;
        dotted = dotted || cursor.as_written() != 'o';
        cursor.advance();
    }
    return dotted;
}

}  // namespace life

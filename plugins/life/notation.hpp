#pragma once

// Life's rules, and its patterns in RLE, plaintext, Life 1.05 or Life 1.06. No GL is needed here.
// Both parsers throw std::invalid_argument with a text that starts "line L, column C: ".

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace life {

inline constexpr std::size_t max_text_bytes = 1 << 20;
inline constexpr int max_pattern_side = 8192;

/// Bit n is set if n live neighbours bring a dead cell to life, or keep a live one alive.
struct Rule {
    unsigned born = 0;
    unsigned survives = 0;
    bool operator==(const Rule&) const = default;
};

inline constexpr Rule conway{.born = 1U << 3, .survives = 1U << 2 | 1U << 3};

/// Live cells side by side, counted from the pattern's top left.
struct Run {
    int x = 0;
    int y = 0;
    int length = 0;
};

struct Pattern {
    int width = 0;  ///< at least what the header says, and enough for every run
    int height = 0;
    std::vector<Run> runs;
    std::optional<Rule> rule;  ///< from the header
};

/// Reads "B3/S23", "S23/B3", "B3S23", the older "23/3", or "Life", in either letter case.
Rule parse_rule(std::string_view text);

/// Gives nothing for a text that is empty or only white space.
std::optional<Pattern> parse_pattern(std::string_view text);

}  // namespace life

#pragma once

// The styles, and what they are given.

#include "series.hpp"
#include "sheet.hpp"

struct Heading {
    std::string label;
    std::string value;
    std::string unit;
    /// Why the value is not a live one, if it is not.
    std::string warning;
    glm::vec4 value_color{1};
};

struct View {
    Box box;
    Heading heading;
    Series series;
    /// The range that the ticks are for, and the one on screen, which glides to it.
    Range goal;
    Range range;
    /// Where a gauge points, which glides to the value.
    double needle = 0;
    /// Without numbers, the axes have no labels.
    bool has_numbers = false;
    glm::vec4 color{1};
    /// Small print, in pixels to the em. Lines and gaps are in proportion.
    double em = 10;
};

/// What is so many times as wide as it is high has its heading at the side.
inline constexpr double strip_aspect = 3.5;
/// How many parts an axis has at most, where there is room.
inline constexpr int axis_parts = 6;

/// The label, the value and the warning, one under another, as large as they fit.
void draw_heading(Sheet& sheet, const Heading& heading, const Box& box, vitrine::Align align);
void draw_line(Sheet& sheet, const View& view);
void draw_bars(Sheet& sheet, const View& view);
void draw_gauge(Sheet& sheet, const View& view);

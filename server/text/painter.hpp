#pragma once

#include <pango/pango.h>
#include <vitrine/text.h>

#include <span>

namespace vitrine {

/// Every text is laid out with an em of this length, and scaled when painted. One set of Pango's
/// fonts then serves all sizes, and the longest line's width still fits its 32 bits.
inline constexpr double layout_em = 32;

/// Where a line starts, from the box's top left, in the units of `layout_em`.
struct PlacedLine {
    PangoLayoutLine* line = nullptr;
    double x = 0;
    double baseline = 0;
};

void paint_lines(std::span<const PlacedLine> lines, const vitrine_text_metrics& metrics,
                 const vitrine_text_area& area);

}  // namespace vitrine

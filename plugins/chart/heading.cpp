#include "view.hpp"

namespace {

/// How many times its value's font size a heading is high.
constexpr double heading_ems = 1.9;

}  // namespace

void draw_heading(Sheet& sheet, const Heading& heading, const Box& box, vitrine::Align align) {
    constexpr glm::vec4 amber{0.96, 0.62, 0.1, 1};
    const double width = box.size().x;
    const double em = std::min(box.size().y / heading_ems, width / 2.8);
    const double anchor = align == vitrine::Align::Center ? 0.5 : 0;
    const double x = box.min.x + anchor * width;
    // With no warning, what is left is centred, unless it heads something else.
    const double lower = anchor > 0 && heading.warning.empty() ? 0.2 : 0;
    const double top = box.center().y + em * (heading_ems / 2 - lower);
    // Small print keeps more of its size as the heading shrinks.
    const auto small = [&](double share) { return std::clamp(11.0, share * em, 0.42 * em); };

    const auto label =
        sheet.words(heading.label, small(anchor > 0 ? 0.26 : 0.32), sheet.ink(0.75), width, align);
    sheet.write(label, {x, top - 0.34 * em}, anchor);

    const auto unit = sheet.words(heading.unit, 0.42 * em, sheet.ink(0.6), 0.35 * width);
    const double after = heading.unit.empty() ? 0 : 0.12 * em + unit.size.x;
    const auto value = sheet.words(heading.value, em, heading.value_color, width - after, align);
    const double whole = value.size.x + after;
    const glm::dvec2 start(x - anchor * whole, top - 1.32 * em);
    sheet.write(value, start, 0);
    sheet.write(unit, start + glm::dvec2(whole, 0), 1);

    const auto warning =
        sheet.words(heading.warning, small(anchor > 0 ? 0.2 : 0.24), amber, width, align);
    sheet.write(warning, {x, top - 1.82 * em}, anchor);
}

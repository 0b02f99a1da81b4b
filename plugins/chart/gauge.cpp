#include "view.hpp"

void draw_gauge(Sheet& sheet, const View& view) {
    // In units of the outer radius.
    constexpr double thickness = 0.13;
    const double below = -Arc::direction(0).y + thickness;
    const glm::dvec2 room = view.box.size();
    const bool labelled = std::min(room.x, room.y) > 11 * view.em;
    const glm::dvec2 for_labels = labelled ? glm::dvec2(3, 1.6) * view.em : glm::dvec2(0);
    const double outer =
        std::max(std::min(room.x / 2 - for_labels.x, (room.y - for_labels.y) / (1 + below)), 1.0);
    glm::dvec2 center = view.box.center() - glm::dvec2(0, ((1 - below) * outer + for_labels.y) / 2);

    // A wide strip has more room for the heading beside the dial than in it.
    Box heading{center + glm::dvec2(-0.66, -0.44) * outer, center + glm::dvec2(0.66, 0.52) * outer};
    if (room.x > strip_aspect * room.y) {
        heading = view.box;
        heading.min.x = center.x - 0.2 * room.y;
        heading.max.x = center.x + strip_aspect / 2 * room.y;
        center.x -= room.y;
    }
    draw_heading(sheet, view.heading, heading, vitrine::Align::Center);

    if (labelled && view.has_numbers) {
        for (const Tick& tick : ticks_within(view.goal, axis_parts)) {
            if (!view.range.holds(tick.number)) continue;
            const glm::dvec2 out = Arc::direction(view.range.share(tick.number));
            sheet.line(center + out * (outer + 0.2 * view.em),
                       center + out * (outer + 0.45 * view.em), 0.08 * view.em, sheet.ink(0.45));
            const auto words = sheet.words(tick.text, view.em, sheet.ink(0.6), 2.9 * view.em);
            const glm::dvec2 half(words.size.x / 2, 0.36 * words.font_size);
            const glm::dvec2 at = center + out * (outer + 0.8 * view.em) + out * half;
            sheet.write(words, at - glm::dvec2(0, half.y), 0.5);
        }
    }

    const Arc arc{.center = center,
                  .radius = outer * (1 - thickness / 2),
                  .width = outer * thickness,
                  .filled = {view.range.share(0), view.range.share(view.needle)},
                  .color = view.color,
                  .track = sheet.ink(0.12)};
    sheet.arc(arc);
    const glm::dvec2 tip = center + Arc::direction(arc.filled.y) * arc.radius;
    sheet.line(tip, tip, 0.5 * arc.width, sheet.ink(view.color.a));
}

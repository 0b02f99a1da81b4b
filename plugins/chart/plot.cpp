// The styles that have time along the bottom.

#include "view.hpp"

namespace {

/// Draws the heading, above or in a wide strip beside, and gives the room that is left.
Box draw_plot_heading(Sheet& sheet, const View& view) {
    const glm::dvec2 size = view.box.size();
    Box heading = view.box;
    Box rest = view.box;
    if (size.x > strip_aspect * size.y) {
        heading.max.x = heading.min.x + std::min(0.25 * size.x, 2 * size.y);
        rest.min.x = heading.max.x + view.em;
    } else {
        const double height = std::min({std::max(0.3 * size.y, 52.0), 0.5 * size.y, 0.42 * size.x});
        heading.min.y = heading.max.y - height;
        rest.max.y = heading.min.y - 0.3 * view.em;
    }
    draw_heading(sheet, view.heading, heading, vitrine::Align::Left);
    return rest;
}

/// Where time and numbers lie.
struct Plot {
    Box box;
    const View& view;

    double x(double instant) const {
        return box.max.x - (view.series.now - instant) / view.series.seconds * box.size().x;
    }
    double y(double number) const { return box.min.y + view.range.share(number) * box.size().y; }
    glm::dvec2 at(Sample sample) const { return {x(sample.instant), y(sample.number)}; }
    double seconds_each_pixel() const { return view.series.seconds / box.size().x; }
};

void draw_ages(Sheet& sheet, const Plot& plot) {
    const double em = plot.view.em;
    const int parts = std::clamp(static_cast<int>(plot.box.size().x / (6.5 * em)), 1, axis_parts);
    for (const Tick& tick : age_ticks(plot.view.series.seconds, parts)) {
        const auto words = sheet.words(tick.text, em, sheet.ink(0.55), 5 * em);
        const double left = plot.x(plot.view.series.now - tick.number) - words.size.x / 2;
        const double inside =
            std::max(std::min(left, plot.box.max.x - words.size.x), plot.box.min.x);
        sheet.write(words, {inside, plot.box.min.y - 1.5 * em}, 0);
    }
}

/// Draws all but the data. Labels are left out where there is no room for them.
Plot draw_axes(Sheet& sheet, const View& view) {
    const double em = view.em;
    Plot plot{draw_plot_heading(sheet, view), view};
    const glm::dvec2 room = plot.box.size();
    const bool with_ages = view.has_numbers && room.y > 7 * em && room.x > 14 * em;
    const bool with_numbers = view.has_numbers && room.y > 4 * em && room.x > 14 * em;
    plot.box.min.y += with_ages ? 1.6 * em : 0.4 * em;
    plot.box.max -= 0.4 * em;

    const int parts = std::clamp(static_cast<int>(plot.box.size().y / (1.5 * em)), 2, axis_parts);
    const std::vector<Tick> ticks = ticks_within(view.goal, parts);
    std::vector<Sheet::Words> labels;
    double widest = 0;
    for (std::size_t i = 0; with_numbers && i < ticks.size(); ++i) {
        labels.push_back(sheet.words(ticks[i].text, em, sheet.ink(0.55), 6 * em));
        widest = std::max(widest, labels.back().size.x + 0.6 * em);
    }
    plot.box.min.x += widest;
    plot.box.max = glm::max(plot.box.max, plot.box.min + 1.0);

    for (std::size_t i = 0; i < ticks.size(); ++i) {
        if (!view.range.holds(ticks[i].number)) continue;
        const double y = plot.y(ticks[i].number);
        sheet.rule(plot.box.min.x, plot.box.max.x, y, em / 20,
                   sheet.ink(ticks[i].number == 0 ? 0.3 : 0.12));
        if (with_numbers) sheet.write(labels[i], {plot.box.min.x - 0.6 * em, y - 0.36 * em}, 1);
    }
    if (with_ages) draw_ages(sheet, plot);
    return plot;
}

/// The last value, held for as long as no other came.
void draw_outage(Sheet& sheet, const Plot& plot, glm::dvec2 from, double to, double width) {
    const double pitch = 3 * width;
    // Counted from the last sample, the dots scroll with it.
    const double first =
        from.x + pitch * std::max(std::ceil((plot.box.min.x - from.x) / pitch), 1.0);
    for (int i = 0; first + i * pitch < to; ++i) {
        const glm::dvec2 dot(first + i * pitch, from.y);
        sheet.line(dot, dot, width, sheet.ink(0.45));
    }
}

}  // namespace

void draw_line(Sheet& sheet, const View& view) {
    const Plot plot = draw_axes(sheet, view);
    const Series& series = view.series;
    const double width = std::max(0.2 * view.em, 1.5);
    std::vector<Sample> samples =
        thinned(series.samples, round_step(2 * plot.seconds_each_pixel()));
    samples.push_back({series.now, samples.back().number});

    for (std::size_t i = 1; i < samples.size(); ++i) {
        glm::dvec2 from = plot.at(samples[i - 1]);
        const glm::dvec2 to = plot.at(samples[i]);
        if (to.x <= plot.box.min.x) continue;
        if (i + 1 == samples.size()
                ? series.stale()
                : series.is_outage(samples[i].instant - samples[i - 1].instant)) {
            if (from.x >= plot.box.min.x) sheet.line(from, from, 2 * width, view.color);
            draw_outage(sheet, plot, from, to.x, width);
            continue;
        }
        if (from.x < plot.box.min.x) {
            from = glm::mix(from, to, (plot.box.min.x - from.x) / (to.x - from.x));
        }
        sheet.area(from, to, plot.box, faded(view.color, 0.45));
        sheet.line(from, to, width, view.color);
    }
    if (series.stale()) return;
    const glm::dvec2 tip = plot.at(samples.back());
    sheet.line(tip, tip, 6 * width, faded(view.color, 0.25));
    sheet.line(tip, tip, 3.2 * width, view.color);
    sheet.line(tip, tip, 1.6 * width, sheet.ink(view.color.a));
}

void draw_bars(Sheet& sheet, const View& view) {
    const Plot plot = draw_axes(sheet, view);
    const double span = round_seconds(0.8 * view.em * plot.seconds_each_pixel());
    const double foot = plot.y(0);
    for (const Bar& bar : bars_of(view.series, span)) {
        const double tip = plot.y(bar.number);
        // A value of 0 is a sliver, to tell it from none.
        sheet.bar({plot.x(bar.start + 0.14 * span), plot.x(bar.start + 0.86 * span)}, foot,
                  std::abs(tip - foot) < 1 ? foot + 1 : tip, {plot.box.min.x, plot.box.max.x},
                  bar.stale ? sheet.ink(0.14) : view.color);
    }
}

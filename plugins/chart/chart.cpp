#include <vitrine/effect.hpp>

#include "view.hpp"

namespace {

std::string signal_name_problem(std::string_view name) {
    const bool good =
        name.size() <= 64 &&
        name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") == name.npos;
    return good ? "" : "a signal's name is up to 64 of a-z, 0-9, '_', '-' and '.'";
}

}  // namespace

struct ChartParams {
    vitrine::Text signal{
        "signal",
        {.validate = signal_name_problem, .description = "The name of the signal to show."}};
    vitrine::Choice style{"style",
                          {.options = {{"line"}, {"bars"}, {"gauge"}, {"number"}},
                           .description = "With its history, on a dial, or alone."}};
    vitrine::Float seconds{"seconds",
                           {.value = 60,
                            .min = 1,
                            .max = 86400,
                            .step = 1,
                            .unit = "s",
                            .label = "History",
                            .description = "How far back it reaches."}};
    vitrine::Float min{
        "min",
        {.min = -1e9,
         .max = 1e9,
         .label = "Lowest",
         .description = "The scale's low end. If both ends are equal, it fits the values."}};
    vitrine::Float max{
        "max",
        {.min = -1e9, .max = 1e9, .label = "Highest", .description = "The scale's high end."}};
    vitrine::Text label{"label", {.description = "The title. If empty, the signal's name."}};
    vitrine::Text unit{"unit", {.description = "What follows the value, such as kW."}};
    vitrine::Color color{"color",
                         {.value = {0.25, 0.78, 1, 1},
                          .label = "Colour",
                          .description = "Of the line, the bars, the dial or the lone number."}};
    vitrine::Color backdrop{
        "backdrop",
        {.value = {0, 0, 0, 0},
         .group = "Details",
         .description = "What lies behind it. On a light one, the words are black."}};
    vitrine::Text font{"font",
                       {.value = "sans-serif",
                        .group = "Details",
                        .description = "An uploaded font's name or a family."}};
    vitrine::Int decimals{"decimals",
                          {.value = -1,
                           .min = -1,
                           .max = 6,
                           .group = "Details",
                           .description = "Of the value. With -1, as many as suit it."}};
    vitrine::Float stale{
        "stale",
        {.max = 86400,
         .step = 1,
         .unit = "s",
         .label = "Stale after",
         .group = "Details",
         .description = "When a value is marked as old. With 0, once three in a row are missed."}};
};

class Chart {
public:
    void render(const vitrine::Frame& frame, const ChartParams& params) {
        sheet_.begin(frame, params.font.value(), params.backdrop.value());
        if (sheet_.font_missing()) {
            params.font.report("there is no such font, so the default one stands in");
        }
        const View view = view_of(frame, params);
        if (params.style == "line") {
            draw_line(sheet_, view);
        } else if (params.style == "bars") {
            draw_bars(sheet_, view);
        } else if (params.style == "gauge") {
            draw_gauge(sheet_, view);
        } else {
            draw_heading(sheet_, view.heading, view.box, vitrine::Align::Center);
        }
        sheet_.finish();
    }

private:
    View view_of(const vitrine::Frame& frame, const ChartParams& params) {
        const glm::dvec2 canvas(frame.canvas());
        const double shorter = std::min(canvas.x, canvas.y);
        const std::string name(params.signal.value());
        View view{.box = {glm::dvec2(0.06 * shorter), canvas - 0.06 * shorter},
                  .series = Series::of_signal(name, params.seconds.value(), params.stale.value()),
                  .color = params.color.value(),
                  .em = 6 + shorter / 45};
        view.heading = heading_of(view.series, params);
        view.has_numbers = !view.series.samples.empty();
        // It scrolls, glides and goes stale in real time.
        if (view.series.reading) vitrine::signals::keep_drawing();
        if (view.series.stale()) view.color = dimmed(view.color, 0.6);

        if (view.has_numbers) {
            view.goal = range_of(view.series, params);
            glide(view, frame.seeked() || glided_signal_ != name);
            glided_signal_ = name;
        } else {
            if (params.style != "number" || !view.series.reading) report_no_numbers(name, params);
            view.series = Series::stand_in(frame.time());
            view.needle = view.series.samples.back().number;
            view.color = dimmed(view.color, 0.5);
            glided_signal_.clear();
        }
        return view;
    }

    static void report_no_numbers(const std::string& name, const ChartParams& params) {
        if (!name.empty()) params.signal.report("the signal " + name + " has no number yet");
    }

    /// Duller, but as opaque, since a line's pieces overlap.
    static glm::vec4 dimmed(glm::vec4 color, float amount) {
        return glm::mix(color, {0.3, 0.32, 0.35, color.a}, amount);
    }

    Heading heading_of(const Series& series, const ChartParams& params) const {
        Heading heading{.label = std::string(params.label.value()),
                        .value = "No data",
                        .value_color = sheet_.ink(0.5)};
        if (heading.label.empty()) heading.label = params.signal.value();
        if (heading.label.empty()) heading.label = "Choose a signal";
        if (!series.reading) return heading;

        if (series.reading->text) {
            heading.value = *series.reading->text;
        } else {
            const double number = series.reading->number.value_or(0);
            const int fitting = series.all_whole() ? 0 : fitting_decimals(number);
            heading.value =
                number_text(number, params.decimals < 0 ? fitting : params.decimals.value());
            heading.unit = params.unit.value();
        }
        if (series.stale()) {
            heading.warning = "No update for " + duration_text(series.reading->age);
        } else {
            heading.value_color = params.style == "number" ? params.color.value() : sheet_.ink(1);
        }
        return heading;
    }

    static Range range_of(const Series& series, const ChartParams& params) {
        const auto [low, high] = std::minmax({params.min.value(), params.max.value()});
        if (low != high) return widened({low, high});
        Range range = series.extremes();
        // The length of a bar or an arc means nothing unless it starts at 0.
        if (params.style != "line") range = {std::min(range.low, 0.0), std::max(range.high, 0.0)};
        return rounded_out(widened(range), axis_parts);
    }

    /// Moves the range and the needle part of the way to where they belong.
    void glide(View& view, bool at_once) {
        constexpr double time_constant = 0.12;
        const double elapsed = view.series.now - std::exchange(glided_at_, view.series.now);
        const double left = at_once || elapsed < 0 ? 0 : std::exp(-elapsed / time_constant);
        const auto approach = [&](double& shown, double goal) {
            const double off = (shown - goal) * left;
            shown = std::abs(off) < 1e-4 * view.goal.span() ? goal : goal + off;
        };
        approach(range_.low, view.goal.low);
        approach(range_.high, view.goal.high);
        approach(needle_,
                 std::clamp(view.series.samples.back().number, view.goal.low, view.goal.high));
        view.range = widened(range_);
        view.needle = needle_;
    }

    Sheet sheet_;
    std::string glided_signal_;
    double glided_at_ = 0;
    Range range_;
    double needle_ = 0;
};

VITRINE_EFFECT(Chart, ChartParams, .id = "chart", .name = "Chart",
               .description = "A live signal as a line, bars, a gauge or a number.",
               .stateful = true, .covers = true)

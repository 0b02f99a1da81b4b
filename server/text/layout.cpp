#include "text/layout.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "text/bounded_text.hpp"
#include "text/painter.hpp"

namespace vitrine {
namespace {

/// In pixels. Text shrinks no further, but is cut.
constexpr double least_font_size = 6;
constexpr double greatest_font_size = 16384;
constexpr int fitting_steps = 8;

class Layout final : public vitrine_text_layout {
public:
    Layout(const FontSet& fonts, const vitrine_text_spec& spec)
        : layout_(pango_layout_new(fonts.context())) {
        const ChosenFont font = fonts.choose(spec.font ? spec.font : "");
        pango_font_description_set_absolute_size(font.description.get(), layout_em * PANGO_SCALE);
        pango_layout_set_font_description(layout_.get(), font.description.get());
        const BoundedText text = bound_text(spec.text ? spec.text : "", spec.max_width <= 0);
        pango_layout_set_text(layout_.get(), text.utf8.c_str(), -1);

        if (font.missing) metrics_.flags |= VITRINE_TEXT_FONT_MISSING;
        if (text.cut) metrics_.flags |= VITRINE_TEXT_CUT;
        fit(spec);
        place_lines(spec.align);
    }

    const vitrine_text_metrics& metrics() const override { return metrics_; }
    void paint(const vitrine_text_area& area) const override {
        paint_lines(lines_, metrics_, area);
    }

private:
    /// How many of Pango's units a length in pixels is at the present font size.
    int units(double pixels) const {
        return static_cast<int>(std::min(pixels / pixels_each_unit(), G_MAXINT / 2.0));
    }
    double pixels_each_unit() const { return metrics_.font_size / (layout_em * PANGO_SCALE); }

    /// Breaks the lines for a font size, and gives the factor by which they could grow in their
    /// box.
    double room_at(double font_size, const vitrine_text_spec& spec) {
        metrics_.font_size = font_size;
        if (spec.max_width > 0) pango_layout_set_width(layout_.get(), units(spec.max_width));
        PangoRectangle box{};
        pango_layout_get_extents(layout_.get(), nullptr, &box);
        const auto room = [&](double limit, int taken) {
            return limit > 0 && taken > 0 ? limit / (taken * pixels_each_unit()) : HUGE_VAL;
        };
        return std::min(room(spec.max_width, box.width), room(spec.max_height, box.height));
    }

    /// Finds the largest size at which all fits and no word is broken.
    void fit(const vitrine_text_spec& spec) {
        double too_large = std::min(spec.font_size, greatest_font_size);
        const double room = room_at(too_large, spec);
        if (room >= 1) return;
        const double least = std::min(least_font_size, too_large);
        // The lines as they are broken now fit at this size, but for rounding.
        double fitting = std::max(least, too_large * room * 0.999);
        if (spec.max_width <= 0) {
            metrics_.font_size = too_large * room;
            return;
        }
        if (spec.max_height <= 0 || room_at(fitting, spec) < 1) {
            return break_words(spec.max_height > 0 ? least : too_large, spec);
        }
        for (int step = 0; step < fitting_steps; ++step) {
            const double middle = std::sqrt(fitting * too_large);
            (room_at(middle, spec) >= 1 ? fitting : too_large) = middle;
        }
        room_at(fitting, spec);
    }

    /// The last resort, which also ends the text where the box does.
    void break_words(double font_size, const vitrine_text_spec& spec) {
        metrics_.font_size = font_size;
        pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
        pango_layout_set_ellipsize(layout_.get(), PANGO_ELLIPSIZE_END);
        pango_layout_set_width(layout_.get(), units(spec.max_width));
        // Pango goes over the rest of a word again for each of its lines.
        constexpr double max_ems = 256;
        const double height = spec.max_height > 0 ? spec.max_height : HUGE_VAL;
        pango_layout_set_height(layout_.get(), units(std::min(height, max_ems * font_size)));

        const PangoLayoutLine* last = pango_layout_get_line_readonly(
            layout_.get(), pango_layout_get_line_count(layout_.get()) - 1);
        const char* rest = pango_layout_get_text(layout_.get()) + last->start_index + last->length;
        if (*rest || pango_layout_is_ellipsized(layout_.get())) metrics_.flags |= VITRINE_TEXT_CUT;
    }

    /// Pango's own alignment would swap left and right in right-to-left paragraphs.
    void place_lines(std::uint32_t align) {
        PangoRectangle whole{};
        pango_layout_get_extents(layout_.get(), nullptr, &whole);
        int widest = 0;
        const Owned<PangoLayoutIter, pango_layout_iter_free> at(
            pango_layout_get_iter(layout_.get()));
        std::vector<std::pair<PangoRectangle, PangoRectangle>> extents;
        do {
            PangoLayoutLine* line = pango_layout_iter_get_line_readonly(at.get());
            auto& [ink, box] = extents.emplace_back();
            pango_layout_line_get_extents(line, &ink, &box);
            widest = std::max(widest, box.width);
            lines_.push_back(
                {line, 0, pango_units_to_double(pango_layout_iter_get_baseline(at.get()))});
        } while (pango_layout_iter_next_line(at.get()));

        const double scale = pixels_each_unit();
        metrics_.width = widest * scale;
        metrics_.height = whole.height * scale;
        const double share = std::min<std::uint32_t>(align, VITRINE_TEXT_RIGHT) / 2.0;
        for (std::size_t i = 0; i < lines_.size(); ++i) {
            const auto& [ink, box] = extents[i];
            lines_[i].x = share * (widest - box.width) / PANGO_SCALE;
            const double left = (lines_[i].x * PANGO_SCALE + ink.x) * scale;
            const double top = metrics_.height - (lines_[i].baseline * PANGO_SCALE + ink.y) * scale;
            if (ink.width > 0)
                add_ink(left, top - ink.height * scale, left + ink.width * scale, top);
        }
        if (lines_[0].line->resolved_dir == PANGO_DIRECTION_RTL) {
            metrics_.flags |= VITRINE_TEXT_RIGHT_TO_LEFT;
        }
    }

    void add_ink(double left, double bottom, double right, double top) {
        double* ink = metrics_.ink;
        const bool first = ink[0] == ink[2];
        ink[0] = first ? left : std::min(ink[0], left);
        ink[1] = first ? bottom : std::min(ink[1], bottom);
        ink[2] = first ? right : std::max(ink[2], right);
        ink[3] = first ? top : std::max(ink[3], top);
    }

    Owned<PangoLayout, g_object_unref> layout_;
    std::vector<PlacedLine> lines_;
    vitrine_text_metrics metrics_{.size = sizeof metrics_};
};

}  // namespace

std::unique_ptr<vitrine_text_layout> lay_out_text(const FontSet& fonts,
                                                  const vitrine_text_spec& spec) {
    if (spec.font_size <= 0 || !std::isfinite(spec.font_size + spec.max_width + spec.max_height)) {
        throw std::runtime_error("a text's sizes must be finite, and its font's above 0");
    }
    return std::make_unique<Layout>(fonts, spec);
}

}  // namespace vitrine

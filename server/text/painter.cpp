#include "text/painter.hpp"

#include <pango/pangocairo.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>
#include <string>

#include "text/owned.hpp"

namespace vitrine {
namespace {

using CairoSurface = Owned<cairo_surface_t, cairo_surface_destroy>;
using Cairo = Owned<cairo_t, cairo_destroy>;

/// Emoji fonts' bitmaps are no finer.
constexpr double greatest_emoji_size = 128;
/// How far from its place a glyph may have ink.
constexpr double glyph_reach = 12 * layout_em;

/// Cairo keeps each glyph that it has rasterised, however large, and puts it on whole pixels. So
/// letters are filled as outlines, and coloured glyphs are drawn at a few small sizes and scaled.
class GlyphPainter {
public:
    GlyphPainter(cairo_t* cairo, double font_size)
        : cairo_(cairo),
          emoji_scale_(std::min(std::exp2(std::ceil(std::log2(font_size))), greatest_emoji_size) /
                       layout_em) {
        cairo_clip_extents(cairo_, &left_, &top_, &right_, &bottom_);
    }

    void paint(const PlacedLine& placed) {
        if (placed.baseline < top_ - glyph_reach || placed.baseline > bottom_ + glyph_reach) return;
        double x = placed.x;
        for (const GSList* link = placed.line->runs; link; link = link->next) {
            const auto& run = *static_cast<const PangoGlyphItem*>(link->data);
            const double y = placed.baseline - pango_units_to_double(run.y_offset);
            for (int i = 0; i < run.glyphs->num_glyphs; ++i) {
                PangoGlyphString glyph{1, run.glyphs->glyphs + i, run.glyphs->log_clusters + i};
                if (x > left_ - glyph_reach && x < right_ + glyph_reach) {
                    paint(run.item->analysis.font, glyph, x, y);
                }
                x += pango_units_to_double(glyph.glyphs->geometry.width);
            }
        }
        fill();
    }

private:
    /// Filled together, letters that join have no seam. But the cost of outlines that overlap grows
    /// with the square of their number, so a word is filled at a time, and a long one in parts.
    static constexpr int max_unfilled = 48;

    void fill() {
        cairo_fill(cairo_);
        unfilled_ = 0;
    }

    void paint(PangoFont* font, PangoGlyphString& glyph, double x, double y) {
        PangoRectangle ink{};
        pango_glyph_string_extents(&glyph, font, &ink, nullptr);
        pango_extents_to_pixels(&ink, nullptr);
        const bool is_space = ink.width <= 0 && glyph.glyphs->geometry.width > 0;
        if (is_space || unfilled_ == max_unfilled) fill();
        if (ink.width <= 0 || x + ink.x > right_ || x + ink.x + ink.width < left_ ||
            y + ink.y > bottom_ || y + ink.y + ink.height < top_) {
            return;
        }
        if (glyph.glyphs->attr.is_color) return paint_colored(font, glyph, ink, x, y);
        cairo_move_to(cairo_, x, y);
        pango_cairo_glyph_string_path(cairo_, font, &glyph);
        ++unfilled_;
    }

    void paint_colored(PangoFont* font, PangoGlyphString& glyph, const PangoRectangle& ink,
                       double x, double y) {
        const auto pixels = [&](double length) {
            return std::ceil(std::min(length, glyph_reach) * emoji_scale_) + 1;
        };
        const double origin_x = pixels(-ink.x);
        const double origin_y = pixels(-ink.y);
        const CairoSurface image(cairo_image_surface_create(
            CAIRO_FORMAT_ARGB32, static_cast<int>(origin_x + pixels(ink.x + ink.width)),
            static_cast<int>(origin_y + pixels(ink.y + ink.height))));
        const Cairo small(cairo_create(image.get()));
        cairo_set_source(small.get(), cairo_get_source(cairo_));
        cairo_move_to(small.get(), origin_x, origin_y);
        cairo_scale(small.get(), emoji_scale_, emoji_scale_);
        pango_cairo_show_glyph_string(small.get(), font, &glyph);

        cairo_save(cairo_);
        cairo_translate(cairo_, x, y);
        cairo_scale(cairo_, 1 / emoji_scale_, 1 / emoji_scale_);
        cairo_set_source_surface(cairo_, image.get(), -origin_x, -origin_y);
        cairo_paint(cairo_);
        cairo_restore(cairo_);
    }

    cairo_t* cairo_;
    double emoji_scale_;
    int unfilled_ = 0;
    double left_ = 0, top_ = 0, right_ = 0, bottom_ = 0;
};

/// From Cairo's words of ARGB, the top row first.
void convert_to_rgba(const vitrine_text_area& area) {
    const auto alpha =
        static_cast<unsigned>(std::lround(std::clamp(area.color[3], 0.0, 1.0) * 256));
    const std::size_t stride = std::size_t{4} * area.width;
    std::uint8_t* const end = area.pixels + stride * area.height;
    for (std::uint8_t* pixel = area.pixels; pixel != end; pixel += 4) {
        std::uint32_t word = 0;
        std::memcpy(&word, pixel, 4);
        if (word == 0) continue;
        for (int channel = 0; const int shift : {16, 8, 0, 24}) {
            pixel[channel++] = ((word >> shift & 0xFF) * alpha + 128) >> 8;
        }
    }
    for (std::size_t row = 0; row < area.height / 2U; ++row) {
        std::uint8_t* upper = area.pixels + row * stride;
        std::swap_ranges(upper, upper + stride, end - (row + 1) * stride);
    }
}

}  // namespace

void paint_lines(std::span<const PlacedLine> lines, const vitrine_text_metrics& metrics,
                 const vitrine_text_area& area) {
    if (area.width <= 0 || area.height <= 0) return;
    const CairoSurface surface(cairo_image_surface_create_for_data(
        area.pixels, CAIRO_FORMAT_ARGB32, area.width, area.height,
        cairo_format_stride_for_width(CAIRO_FORMAT_ARGB32, area.width)));
    if (const cairo_status_t status = cairo_surface_status(surface.get())) {
        throw std::runtime_error(std::string("cannot paint text: ") +
                                 cairo_status_to_string(status));
    }
    std::memset(area.pixels, 0, std::size_t{4} * area.width * area.height);

    const Cairo cairo(cairo_create(surface.get()));
    cairo_translate(cairo.get(), -area.x, area.y + area.height - metrics.height);
    cairo_scale(cairo.get(), metrics.font_size / layout_em, metrics.font_size / layout_em);
    cairo_set_source_rgb(cairo.get(), area.color[0], area.color[1], area.color[2]);
    GlyphPainter painter(cairo.get(), metrics.font_size);
    for (const PlacedLine& line : lines) {
        painter.paint(line);
    }
    cairo_surface_finish(surface.get());
    convert_to_rgba(area);
}

}  // namespace vitrine

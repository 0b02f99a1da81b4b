#include <algorithm>
#include <array>
#include <cmath>

#include "base/problem.hpp"
#include "loaders/native/text.hpp"
#include "loaders/shader/stand_ins.hpp"

namespace vitrine {
namespace {

constexpr int cell_side = 64;
constexpr int cell_area = cell_side * cell_side;
constexpr int font_side = 16 * cell_side;
/// Shaders set the glyphs half a cell apart.
constexpr double glyph_em = 50;

/// From 0 to 1, with the top row first.
using Coverage = std::array<float, cell_area>;

Coverage draw_glyph(int code) {
    Coverage coverage{};
    if (code <= ' ' || (code > '~' && code <= 0xA0)) return coverage;
    const std::string utf8 = code < 0x80 ? std::string{static_cast<char>(code)}
                                         : std::string{static_cast<char>(0xC0 | code >> 6),
                                                       static_cast<char>(0x80 | (code & 0x3F))};
    const auto layout = typesetter().lay_out({.size = sizeof(vitrine_text_spec),
                                              .text = utf8.c_str(),
                                              .font = "monospace",
                                              .font_size = glyph_em});
    std::vector<std::uint8_t> pixels(4UL * cell_area);
    layout->paint({.size = sizeof(vitrine_text_area),
                   .width = cell_side,
                   .height = cell_side,
                   .x = (layout->metrics().width - cell_side) / 2,
                   .y = (layout->metrics().height - cell_side) / 2,
                   .color = {1, 1, 1, 1},
                   .pixels = pixels.data()});
    for (int at = 0; at < cell_area; ++at) {
        const int upright = (cell_side - 1 - at / cell_side) * cell_side + at % cell_side;
        coverage[at] = static_cast<float>(pixels[4 * upright + 3]) / 255;
    }
    return coverage;
}

struct OutlinePoint {
    float x = -4 * cell_side;
    float y = -4 * cell_side;

    float squared_distance(int column, int row) const {
        const float across = x - static_cast<float>(column);
        const float down = y - static_cast<float>(row);
        return across * across + down * down;
    }
};

/// For each texel, about the nearest place where the coverage passes a half. Texels take that of a
/// neighbour if it is nearer, in one sweep down and one up.
std::vector<OutlinePoint> nearest_outline(const Coverage& coverage) {
    std::vector<OutlinePoint> nearest(cell_area);
    const auto offer = [&](int x, int y, OutlinePoint point) {
        OutlinePoint& held = nearest[y * cell_side + x];
        if (point.squared_distance(x, y) < held.squared_distance(x, y)) held = point;
    };
    for (int at = 0; at < cell_area - cell_side - 1; ++at) {
        const int x = at % cell_side;
        const int y = at / cell_side;
        for (const int down : {0, 1}) {
            const float next = coverage[at + (down ? cell_side : 1)];
            if (x + 1 == cell_side || (coverage[at] > 0.5F) == (next > 0.5F)) continue;
            const float share = (0.5F - coverage[at]) / (next - coverage[at]);
            const OutlinePoint point{static_cast<float>(x) + (down ? 0 : share),
                                     static_cast<float>(y) + (down ? share : 0)};
            offer(x, y, point);
            offer(x + 1 - down, y + down, point);
        }
    }
    for (const int step : {1, -1}) {
        for (int y = step > 0 ? 1 : cell_side - 2; y >= 0 && y < cell_side; y += step) {
            for (int x = 0; x < cell_side; ++x) {
                for (int from = std::max(x - 1, 0); from <= std::min(x + 1, cell_side - 1);
                     ++from) {
                    offer(x, y, nearest[(y - step) * cell_side + from]);
                }
                if (x > 0) offer(x, y, nearest[y * cell_side + x - 1]);
            }
            for (int x = cell_side - 2; x >= 0; --x) {
                offer(x, y, nearest[y * cell_side + x + 1]);
            }
        }
    }
    return nearest;
}

void put_glyph(int code, Texels& font) {
    const Coverage coverage = draw_glyph(code);
    const std::vector<OutlinePoint> nearest = nearest_outline(coverage);
    for (int at = 0; at < cell_area; ++at) {
        const int x = at % cell_side;
        const int y = at / cell_side;
        const float side = coverage[at] > 0.5F ? -1 : 1;
        const float distance = std::max(std::sqrt(nearest[at].squared_distance(x, y)), 1e-3F);
        const float parts[] = {coverage[at],
                               0.5F + side * (static_cast<float>(x) - nearest[at].x) / distance / 2,
                               0.5F + side * (static_cast<float>(y) - nearest[at].y) / distance / 2,
                               0.5F + side * distance / cell_side};
        std::size_t byte =
            4UL * ((code / 16 * cell_side + y) * font_side + code % 16 * cell_side + x);
        for (const float part : parts) {
            font.bytes[byte++] =
                static_cast<std::uint8_t>(std::lround(std::clamp(part, 0.F, 1.F) * 255));
        }
    }
}

}  // namespace

Texels font_texels() {
    Texels font{font_side, font_side, 1, 4, std::vector<std::uint8_t>(4UL * font_side * font_side)};
    try {
        for (int code = 0; code < 256; ++code) {
            put_glyph(code, font);
        }
    } catch (const std::runtime_error& error) {
        throw Problem(Cause::Internal, std::string("cannot draw its font: ") + error.what());
    }
    return font;
}

}  // namespace vitrine

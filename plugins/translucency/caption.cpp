#include "caption.hpp"

namespace {

using glm::vec2;

constexpr float x_height = 0.06F;
constexpr float letter_gap = 0.4F;

/// Draws lower-case letters from lines and arcs, from a baseline at 0 to an x-height of 1.
class Lettering {
public:
    void write(char letter) { left_ += draw(letter) + letter_gap; }

    float width() const { return left_ - letter_gap; }
    const std::vector<vitrine::Stroke>& strokes() const { return strokes_; }

private:
    /// Returns the letter's width.
    float draw(char letter) {
        switch (letter) {
            case 'd': bowl().line({1, 0}, {1, 1.6}); return 1;
            case 'e': arc({0.5, 0.5}, {0.5, 0.5}, 0, 320).line({0, 0.5}, {1, 0.5}); return 1;
            case 'h': arch().line({0, 0}, {0, 1.6}); return 0.84F;
            case 'n': arch().line({0, 0}, {0, 1}); return 0.84F;
            case 'o': bowl(); return 1;
            case 'p': bowl().line({0, -0.55}, {0, 1}); return 1;
            case 'r': arc({0.45, 0.55}, {0.45, 0.45}, 80, 180).line({0, 0}, {0, 1}); return 0.45F;
            case 's':
                arc({0.35, 0.75}, {0.33, 0.25}, 25, 270).arc({0.35, 0.25}, {0.35, 0.25}, -155, 90);
                return 0.7F;
            case 't':
                arc({0.5, 0.3}, {0.3, 0.3}, 180, 285)
                    .line({0.2, 0.3}, {0.2, 1.35})
                    .line({0, 1}, {0.58, 1});
                return 0.58F;
            default: line({0, 0.5}, {0.5, 0.5}); return 0.5F;
        }
    }

    Lettering& line(vec2 from, vec2 to) {
        strokes_.push_back({from + vec2(left_, 0), to + vec2(left_, 0)});
        return *this;
    }

    Lettering& arc(vec2 center, vec2 radii, float from_degrees, float to_degrees) {
        constexpr int steps = 24;
        const auto point = [&](int step) {
            const double degrees = from_degrees + (to_degrees - from_degrees) * step / steps;
            const double angle = degrees * std::numbers::pi / 180;
            return center + radii * vec2(std::cos(angle), std::sin(angle));
        };
        for (int step = 0; step < steps; ++step) {
            line(point(step), point(step + 1));
        }
        return *this;
    }

    Lettering& bowl() { return arc({0.5, 0.5}, {0.5, 0.5}, 0, 360); }
    Lettering& arch() {
        return arc({0.42, 0.58}, {0.42, 0.42}, 0, 180).line({0.84, 0.58}, {0.84, 0});
    }

    std::vector<vitrine::Stroke> strokes_;
    float left_ = 0;
};

}  // namespace

std::vector<vitrine::Stroke> caption(std::string_view mode, vec2 center) {
    Lettering lettering;
    for (const char letter : mode) {
        lettering.write(letter);
    }
    const vec2 half_line(x_height * lettering.width() / 2, 0);
    const vec2 origin = center - half_line - vec2(0, 0.6F * x_height);

    std::vector<vitrine::Stroke> strokes{
        {center - half_line, center + half_line, {0, 0, 0, 0.75}, 3.2F * x_height}};
    for (const vitrine::Stroke& stroke : lettering.strokes()) {
        strokes.push_back({.from = origin + x_height * stroke.from,
                           .to = origin + x_height * stroke.to,
                           .width = 0.15F * x_height});
    }
    return strokes;
}

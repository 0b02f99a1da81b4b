#pragma once

#include <deque>
#include <vitrine/label.hpp>
#include <vitrine/strokes.hpp>

/// In the canvas's pixels, from its bottom left, as are all places on a Sheet.
struct Box {
    glm::dvec2 min{};
    glm::dvec2 max{};

    glm::dvec2 size() const { return max - min; }
    glm::dvec2 center() const { return (min + max) / 2.0; }
};

inline glm::vec4 faded(glm::vec4 color, float opacity) {
    return {glm::vec3(color), color.a * opacity};
}

/// Part of a ring, open at the bottom, and filled clockwise between two shares of its length.
struct Arc {
    static constexpr double half_angle = 2.1;

    glm::dvec2 center{};
    double radius = 0;
    double width = 0;
    glm::dvec2 filled{};
    glm::vec4 color{};
    glm::vec4 track{};

    /// From the centre towards a share of its length.
    static glm::dvec2 direction(double share) {
        const double angle = (2 * share - 1) * half_angle;
        return {std::sin(angle), std::cos(angle)};
    }
};

/// What a chart is drawn with. Words are drawn at once, and shapes over them by `finish`. Colours
/// are not premultiplied.
class Sheet {
public:
    /// Text that is laid out, and good until `finish`.
    struct Words {
        vitrine::Label* label;
        glm::dvec2 size;
        double font_size;
    };

    Sheet();

    /// The frame must last until `finish`.
    void begin(const vitrine::Frame& frame, std::string_view font, glm::vec4 backdrop);
    void finish();

    bool font_missing() const { return font_missing_; }
    /// White, or black on a light backdrop.
    glm::vec4 ink(float opacity) const { return {glm::vec3(ink_), opacity}; }

    /// Shrunk to fit `width` and the height of one line.
    Words words(std::string text, double font_size, glm::vec4 color, double width,
                vitrine::Align align = vitrine::Align::Left);
    /// `at` is on the baseline, at the left end with an `anchor` of 0 and the right with 1.
    void write(const Words& words, glm::dvec2 at, double anchor);

    /// A level line, sharp on the pixels.
    void rule(double left, double right, double y, double width, glm::vec4 color);
    void line(glm::dvec2 from, glm::dvec2 to, double width, glm::vec4 color);
    /// Rounded at its tip, and fainter towards its foot. Only what lies between `clip.x` and
    /// `clip.y` shows.
    void bar(glm::dvec2 sides, double foot, double tip, glm::dvec2 clip, glm::vec4 color);
    /// What lies under a piece of a line, fading from `plot`'s top to its bottom.
    void area(glm::dvec2 from, glm::dvec2 to, const Box& plot, glm::vec4 color);
    void arc(const Arc& arc) { arc_ = arc; }

private:
    /// As bar.vert and area.vert read it.
    struct Column {
        glm::vec4 place;
        glm::vec4 limits;
        glm::vec4 color;
    };

    const vitrine::Frame* frame_ = nullptr;
    std::string font_;
    bool font_missing_ = false;
    glm::vec4 ground_{};
    float ink_ = 1;
    /// Its ink starts at the baseline, which a layout does not give.
    vitrine::Label letter_h_;
    double descent_ = 0;  ///< in ems
    /// In the order of their use, which seldom changes from one frame to the next.
    std::deque<vitrine::Label> labels_;
    std::size_t labels_used_ = 0;

    std::vector<Column> areas_;
    std::vector<Column> bars_;
    std::vector<vitrine::Stroke> strokes_;
    std::vector<vitrine::Stroke> rules_;
    std::optional<Arc> arc_;

    vitrine::ProgramVariants area_program_;
    vitrine::ProgramVariants bar_program_;
    vitrine::ProgramVariants arc_program_;
    vitrine::Mesh square_{vitrine::square()};
    vitrine::Mesh ring_{vitrine::ring(48)};
    vitrine::Pen pen_;
};

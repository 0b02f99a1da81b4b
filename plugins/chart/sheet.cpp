#include "sheet.hpp"

#include <glm/geometric.hpp>

#include "shaders.hpp"

namespace {

vitrine::Stroke stroke_in_pixels(glm::dvec2 canvas, glm::dvec2 from, glm::dvec2 to, double width,
                                 glm::vec4 color) {
    const double pixel = 2 / std::min(canvas.x, canvas.y);
    return {(from - canvas / 2.0) * pixel, (to - canvas / 2.0) * pixel, color,
            static_cast<float>(width * pixel)};
}

glm::vec4 premultiplied(glm::vec4 color) {
    return {glm::vec3(color) * color.a, color.a};
}

}  // namespace

Sheet::Sheet()
    : area_program_(shaders::area_vert, shaders::area_frag),
      bar_program_(shaders::bar_vert, shaders::bar_frag),
      arc_program_(shaders::arc_vert, shaders::arc_frag) {}

void Sheet::begin(const vitrine::Frame& frame, std::string_view font, glm::vec4 backdrop) {
    frame_ = &frame;
    font_ = font;
    ground_ = premultiplied(backdrop);
    ink_ = glm::dot(glm::vec3(ground_), {0.3F, 0.59F, 0.11F}) > 0.55F ? 0 : 1;
    const auto& letter = letter_h_.set({.text = "H", .font = font_, .font_size = 1}, {});
    descent_ = letter.ink_min().y;
    font_missing_ = letter.font_missing();
    labels_used_ = 0;
    areas_.clear();
    bars_.clear();
    strokes_.clear();
    rules_.clear();
    arc_.reset();
    glClearBufferfv(GL_COLOR, 0, &ground_.r);
}

void Sheet::finish() {
    labels_.resize(labels_used_);
    frame_->bind();
    pen_.draw(*frame_, rules_);
    if (!areas_.empty()) {
        area_program_[""].use(*frame_);
        square_.draw(areas_);
    }
    if (!bars_.empty()) {
        bar_program_[""].use(*frame_);
        square_.draw(bars_);
    }
    if (arc_) {
        arc_program_[""]
            .use(*frame_)
            .set("u_center", glm::vec2(arc_->center))
            .set("u_radius", arc_->radius)
            .set("u_half_width", arc_->width / 2)
            .set("u_half_angle", Arc::half_angle)
            .set("u_filled", glm::vec2(arc_->filled))
            .set("u_color", premultiplied(arc_->color))
            .set("u_track", premultiplied(arc_->track));
        ring_.draw();
    }
    pen_.draw(*frame_, strokes_);
}

Sheet::Words Sheet::words(std::string text, double font_size, glm::vec4 color, double width,
                          vitrine::Align align) {
    if (labels_used_ == labels_.size()) labels_.emplace_back();
    vitrine::Label& label = labels_[labels_used_++];
    font_size = std::max(font_size, 1.0);
    const vitrine::TextLayout& layout =
        label.set({std::move(text), font_, font_size, std::max(width, 1.0), 1.5 * font_size, align},
                  color, ground_);
    return {&label, layout.size(), layout.font_size()};
}

void Sheet::write(const Words& words, glm::dvec2 at, double anchor) {
    words.label->draw(*frame_, at - glm::dvec2(anchor * words.size.x, descent_ * words.font_size));
}

void Sheet::rule(double left, double right, double y, double width, glm::vec4 color) {
    width = std::max(std::round(width), 1.0);
    y = std::round(y - width / 2) + width / 2;
    rules_.push_back(stroke_in_pixels(frame_->canvas(), {left, y}, {right, y}, width, color));
}

void Sheet::line(glm::dvec2 from, glm::dvec2 to, double width, glm::vec4 color) {
    strokes_.push_back(stroke_in_pixels(frame_->canvas(), from, to, width, color));
}

void Sheet::bar(glm::dvec2 sides, double foot, double tip, glm::dvec2 clip, glm::vec4 color) {
    bars_.push_back({{sides, foot, tip}, {clip, 0, 0}, premultiplied(color)});
}

void Sheet::area(glm::dvec2 from, glm::dvec2 to, const Box& plot, glm::vec4 color) {
    areas_.push_back({{from, to}, {plot.min.y, plot.max.y, 0, 0}, premultiplied(color)});
}

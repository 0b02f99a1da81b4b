#include "rays.hpp"

#include <algorithm>

namespace {

using glm::vec2;

constexpr float line_width = 0.008F;
constexpr float letter_size = 0.026F;
constexpr float dial_radius = 0.34F;
constexpr glm::vec4 dark{0.04, 0.05, 0.08, 1};

struct Label {
    glm::vec4 color;
    std::initializer_list<vec2> letter;  ///< one line, within -1 to 1
};

constexpr Label view_label{{1, 1, 1, 1}, {{-0.8, 1}, {0, -1}, {0.8, 1}}};
constexpr Label normal_label{{0.35, 0.9, 1, 1}, {{-0.7, -1}, {-0.7, 1}, {0.7, -1}, {0.7, 1}}};
constexpr Label reflected_label{{1, 0.65, 0.2, 1},
                                {{-0.6, -1},
                                 {-0.6, 1},
                                 {0.2, 1},
                                 {0.5, 0.85},
                                 {0.65, 0.5},
                                 {0.5, 0.15},
                                 {0.2, 0},
                                 {-0.6, 0},
                                 {0.05, 0},
                                 {0.7, -1}}};

/// Coloured lines over a dark border, to be legible on any environment.
class Drawing {
public:
    void line(vec2 from, vec2 to, const glm::vec4& color, float width = line_width) {
        borders_.push_back({from, to, dark, width + line_width});
        lines_.push_back({from, to, color, width});
    }

    void backing(vec2 center, float radius) {
        borders_.push_back({center, center, {glm::vec3(dark), 0.8}, 2 * radius});
    }

    void letter(vec2 center, const Label& label) {
        for (const vec2* point = label.letter.begin(); point + 1 != label.letter.end(); ++point) {
            line(center + letter_size * point[0], center + letter_size * point[1], label.color);
        }
    }

    /// Its letter goes beyond its tip or, if `beside`, next to it.
    void arrow(vec2 from, vec2 to, const Label& label, bool beside = false) {
        const float length = glm::distance(from, to);
        const vec2 along = length > 1e-4F ? (to - from) / length : vec2(0, 1);
        const vec2 back = -std::min(0.04F, length / 2) * along;
        const vec2 across = 0.4F * vec2(-back.y, back.x);
        for (const vec2& tail : {from, to + back + across, to + back - across}) {
            line(tail, to, label.color);
        }
        letter(to + 2.3F * letter_size * (beside ? vec2(-along.y, along.x) : along), label);
    }

    std::vector<vitrine::Stroke> strokes() const {
        std::vector<vitrine::Stroke> all = borders_;
        all.insert(all.end(), lines_.begin(), lines_.end());
        return all;
    }

private:
    std::vector<vitrine::Stroke> borders_;
    std::vector<vitrine::Stroke> lines_;
};

void draw_dial(Drawing& drawing, vec2 center, float cosine) {
    const float sine = std::sqrt(std::max(1 - cosine * cosine, 0.0F));
    const vec2 foot = center - vec2(0, 0.35F * dial_radius);
    const float length = 0.68F * dial_radius;
    drawing.backing(center, dial_radius);
    drawing.line(foot - vec2(length, 0), foot + vec2(length, 0), {0.5, 0.55, 0.6, 1});
    drawing.arrow(foot, foot + 1.4F * length * vec2(0, 1), normal_label);
    drawing.arrow(foot, foot + length * vec2(-sine, cosine), view_label);
    drawing.arrow(foot, foot + length * vec2(sine, cosine), reflected_label);
}

}  // namespace

std::vector<vitrine::Stroke> ray_diagram(const Hit& hit, const vitrine::Camera& camera,
                                         const glm::vec2& corner) {
    const glm::vec3 view = glm::normalize(camera.eye() - hit.point);
    const float cosine = glm::dot(hit.normal, view);
    const glm::vec3 reflected = 2 * cosine * hit.normal - view;

    Drawing drawing;
    draw_dial(drawing, corner + 1.15F * dial_radius, cosine);

    // Short enough to end in front of the camera.
    const float length = std::min(0.8F, glm::distance(camera.eye(), hit.point) / 4);
    const vec2 foot = camera.project(hit.point);
    const vec2 normal_tip = camera.project(hit.point + 0.7F * length * hit.normal);
    drawing.arrow(foot, camera.project(hit.point + length * reflected), reflected_label);
    // Seen along V, N and R lie on one line.
    drawing.arrow(foot, normal_tip, normal_label, true);
    drawing.line(foot, foot, view_label.color, 5 * line_width);
    drawing.line(foot, foot, dark, 3.5F * line_width);
    drawing.line(foot, foot, view_label.color, 1.5F * line_width);
    const float free_side = normal_tip.x > foot.x ? -1 : 1;
    drawing.letter(foot + vec2(2.5F * letter_size * free_side, 0), view_label);
    return drawing.strokes();
}

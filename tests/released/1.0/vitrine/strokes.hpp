#pragma once

#include <vector>
#include <vitrine/mesh.hpp>
#include <vitrine/program.hpp>

namespace vitrine {

/// A straight line with round ends, in the units of v_position. With no length it is a dot.
struct Stroke {
    glm::vec2 from{};
    glm::vec2 to{};
    glm::vec4 color{1};  ///< not premultiplied
    float width = 0.005F;
    glm::vec2 depths{};  ///< of its ends, -1 to 1, in case the depth test is on
    float padding = 0;
};

/// Draws smooth lines of any width, which core OpenGL does not have.
class Pen {
public:
    /// Leaves `blend_over` on.
    void draw(const Frame& frame, const std::vector<Stroke>& strokes) {
        blend_over();
        program_.use(frame);
        square_.draw(strokes);
    }

private:
    Program program_{"vitrine/stroke.vert", "vitrine/stroke.frag"};
    Mesh square_{square()};
};

}  // namespace vitrine

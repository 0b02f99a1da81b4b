#pragma once

#include <array>
#include <cstdint>
#include <vitrine/frame.hpp>
#include <vitrine/target.hpp>

namespace vitrine {

/// An unseen picture in which each pixel holds the number of the nearest object, or 0. Draw the
/// objects into it as usual, but in the colour `id_color(number)` from "vitrine/id.glsl".
/// Afterwards `frame.bind()` goes back to the visible picture.
class IdBuffer {
public:
    /// The object at a pixel of the frame, from its bottom left. Calls `draw_objects()`.
    template <class Draw>
    int pick(const Frame& frame, glm::ivec2 pixel, const Draw& draw_objects) {
        const glm::ivec2 size = frame.size();
        if (pixel.x < 0 || pixel.y < 0 || pixel.x >= size.x || pixel.y >= size.y) return 0;
        // The viewport stays whole, so edges round to the same pixels as in the picture.
        ids_.resize(size);
        glEnable(GL_SCISSOR_TEST);
        glScissor(pixel.x, pixel.y, 1, 1);
        draw(frame, draw_objects);
        glDisable(GL_SCISSOR_TEST);

        std::array<std::uint8_t, 4> color{};
        glReadPixels(pixel.x, pixel.y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, color.data());
        return color[0] | color[1] << 8 | color[2] << 16;
    }

    /// Fills all of `texture()`. Calls `draw_objects()`.
    template <class Draw>
    void draw(const Frame& frame, const Draw& draw_objects) {
        ids_.resize(frame.size());
        // Anything that mixes two colours would make the number of a third object.
        glDisable(GL_BLEND);
        glDisable(GL_DITHER);
        glEnable(GL_DEPTH_TEST);
        ids_.clear();
        draw_objects();
        glDisable(GL_DEPTH_TEST);
    }

    GLuint texture() const { return ids_.texture(); }

private:
    Target ids_{{.filter = GL_NEAREST, .depth = true}};
};

}  // namespace vitrine

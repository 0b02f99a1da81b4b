#pragma once

#include <vitrine/abi.h>
#include <vitrine/gl.h>

#include <algorithm>
#include <glm/vec2.hpp>

namespace vitrine {

/// What the host says about the picture to draw. Good for one call.
class Frame {
public:
    explicit Frame(const vitrine_frame& raw) : raw_(raw) {}

    /// Seconds on the show's clock. For motion prefer a Rate, which never jumps.
    double time() const { return raw_.time; }
    double delta() const { return raw_.delta; }
    /// Time jumped, or this is the instance's first frame.
    bool seeked() const { return raw_.flags & VITRINE_FRAME_SEEK; }

    /// The whole picture, in pixels, and the part of it that this target holds.
    glm::ivec2 canvas() const { return {raw_.canvas_width, raw_.canvas_height}; }
    glm::ivec2 origin() const { return {raw_.x, raw_.y}; }
    glm::ivec2 size() const { return {raw_.width, raw_.height}; }
    /// Half the canvas, in units that make half its shorter side 1.
    glm::vec2 extent() const {
        const glm::vec2 whole(canvas());
        return whole / (whole.x < whole.y ? whole.x : whole.y);
    }

    /// 0 to 1 from the canvas's top left.
    glm::vec2 pointer() const { return {raw_.pointer_x, raw_.pointer_y}; }
    bool pointer_present() const { return raw_.flags & VITRINE_FRAME_POINTER_PRESENT; }
    bool pointer_down() const { return raw_.flags & VITRINE_FRAME_POINTER_DOWN; }
    /// The pointer's pixel, from this target's bottom left. It may lie outside the target.
    glm::ivec2 pointer_pixel() const {
        const auto cell = [](double at, int cells) {
            return std::clamp(static_cast<int>(at * cells), 0, cells - 1);
        };
        const int from_top = cell(raw_.pointer_y, raw_.canvas_height);
        return glm::ivec2(cell(raw_.pointer_x, raw_.canvas_width),
                          raw_.canvas_height - 1 - from_top) -
               origin();
    }
    /// The middle of such a pixel, given as the pointer is.
    glm::vec2 pixel_center(glm::ivec2 pixel) const {
        const glm::vec2 up = (glm::vec2(origin() + pixel) + 0.5F) / glm::vec2(canvas());
        return {up.x, 1 - up.y};
    }

    /// Goes back to the host's target after drawing into one's own.
    void bind() const {
        glBindFramebuffer(GL_FRAMEBUFFER, raw_.framebuffer);
        glViewport(0, 0, raw_.width, raw_.height);
    }

    const vitrine_frame& raw() const { return raw_; }

private:
    const vitrine_frame& raw_;
};

}  // namespace vitrine

#pragma once

#include <glm/common.hpp>
#include <vitrine/frame.hpp>
#include <vitrine/params.hpp>

namespace vitrine {

/// The parameter `center`, for an OffCenter.
inline Point center() {
    return {"center",
            {.label = "Centre",
             .group = "View",
             .description = "Where the middle of the scene is, from the picture's top left."}};
}

/// A frame in which the middle of the canvas, and so of a Camera's scene, is seen at `center`. It
/// is a shift of the lens: the scene looks the same, and its background still fills the target.
class OffCenter {
public:
    OffCenter(const Frame& frame, const Point& center) : shifted_(frame.raw()) {
        const glm::vec2 canvas(frame.canvas());
        const glm::ivec2 pixels = glm::round((center.value() - 0.5F) * canvas);
        shifted_.x -= pixels.x;
        shifted_.y += pixels.y;
        shifted_.pointer_x -= static_cast<double>(pixels.x) / canvas.x;
        shifted_.pointer_y -= static_cast<double>(pixels.y) / canvas.y;
    }

    /// Good while this lives. Take `pointer_pixel` from the host's own frame.
    Frame frame() const { return Frame(shifted_); }

private:
    vitrine_frame shifted_;
};

}  // namespace vitrine

#pragma once

#include <cmath>
#include <vitrine/program.hpp>

namespace vitrine {

/// The pointer as a soft presence: it trails the finger a little, swells while that is down, and
/// dies away afterwards. While time stands it is simply where the finger is.
class Touch {
public:
    /// Call it once a frame.
    void follow(const Frame& frame) {
        const bool down = frame.pointer_down();
        const auto share = [&](double seconds) {
            return frame.delta() == 0 ? 1.0F
                                      : float(-std::expm1(-std::abs(frame.delta()) / seconds));
        };
        if (down) {
            const glm::vec2 finger =
                (2.0F * frame.pointer() - 1.0F) * glm::vec2(1, -1) * frame.extent();
            place_ += (finger - place_) * (strength_ < 0.02F ? 1 : share(0.1));
        }
        strength_ += down ? (1 - strength_) * share(0.2) : -strength_ * share(0.8);
        if (!down && strength_ < 1e-3F) strength_ = 0;
    }

    /// The uniform of "vitrine/touch.glsl". Call it as `program.set(touch)`.
    void set_uniforms(Program& program) const {
        program.set("u_touch", glm::vec3(place_, strength_));
    }

private:
    glm::vec2 place_{0, 0};
    float strength_ = 0;
};

}  // namespace vitrine

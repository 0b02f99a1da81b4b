#pragma once

#include <vitrine/abi.h>

#include <array>

#include "loaders/shader/automatic.hpp"

namespace vitrine {

/// The values of the automatic uniforms, and the little that they remember from frame to frame.
class Readings {
public:
    /// With `first_at_zero`, the time is 0 in the first frame, and in the first after a seek.
    void begin_frame(const vitrine_frame& frame, bool first_at_zero);
    /// `width` and `height` are those of the pass.
    std::array<double, 4> get(Reading reading, double width, double height) const;

private:
    using Place = std::array<double, 2>;  ///< 0 to 1 from the bottom left

    double time_ = 0;
    double step_ = 0;
    double frame_index_ = -1;
    Place pointer_{};
    Place dragged_{};
    Place pressed_{};
    bool down_ = false;
    bool just_pressed_ = false;
};

}  // namespace vitrine

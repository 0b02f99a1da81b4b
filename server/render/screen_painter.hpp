#pragma once

#include "render/effect_runtime.hpp"
#include "render/frame_inputs.hpp"
#include "screens/geometry.hpp"

namespace vitrine {

/// Makes what each screen is sent from the canvas, for a window and for a screenshot alike.
class ScreenPainter {
public:
    /// `drawn` is where each frame's part of the canvas is found.
    ScreenPainter(EffectRuntime& runtime, const Surface& drawn)
        : runtime_(runtime), drawn_(drawn) {}

    /// Call it after each frame is drawn, with the part that was. Returns whether the masks are
    /// ready.
    bool follow(const FrameInputs& frame, const PixelRect& part);

    /// Fills the framebuffer that is bound for drawing, which has this size. A screen that shows
    /// its pixels as they are takes a copy, and no shader.
    void paint(std::size_t screen, PictureSize size);

private:
    void shade(std::size_t screen, const ScreenGeometry& geometry);

    EffectRuntime& runtime_;
    const Surface& drawn_;
    ScreenLayout layout_;
    PictureSize canvas_;
    PixelRect part_;
    double level_ = 1;
    /// For each screen. It keeps the one that it had until the next is ready.
    std::vector<std::shared_ptr<Source>> masks_;
};

}  // namespace vitrine

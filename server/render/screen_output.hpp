#pragma once

#include "render/compositor.hpp"
#include "render/display/display.hpp"
#include "render/screen_painter.hpp"

namespace vitrine {

/// Takes the compositor's picture to the screens of a layout, and says how much of it they need.
class ScreenOutput {
public:
    /// The first layout is one plain screen, turned by `rotate`.
    ScreenOutput(Display& display, EffectRuntime& runtime, const Compositor& compositor,
                 int rotate);

    /// Returns whether the layout is new.
    bool arrange(const ScreenLayout& layout);
    /// Of the canvas, for the screens and for those who look at all of it.
    PixelRect part_needed(double now) const;
    /// Notes that somebody does, and returns whether the last frame drew all of it.
    bool want_whole_canvas(double now);

    /// Call it after each frame is drawn. Returns whether the masks are ready.
    bool follow(const FrameInputs& frame) {
        return painter_.follow(frame, compositor_.place().rect);
    }
    void present();
    /// What a screen is sent, counting from 0. Good until the next call.
    const Surface& picture_of(std::size_t screen);
    /// Frees what was kept for that.
    void rest() { picture_.resize({}); }

    ScreensState state() const;

private:
    ScreenState state_of(std::size_t screen) const;

    Display& display_;
    const Compositor& compositor_;
    ScreenPainter painter_;
    int max_side_;
    ScreenLayout layout_;
    double whole_until_ = 0;
    Surface picture_;
};

}  // namespace vitrine

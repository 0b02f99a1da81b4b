#pragma once

#include "link/parent.hpp"
#include "render/adaptive_scale.hpp"
#include "render/compositor.hpp"
#include "render/display/display.hpp"
#include "render/frame_stats.hpp"
#include "render/inbox.hpp"
#include "render/read_back.hpp"
#include "render/screen_output.hpp"

namespace vitrine {

/// The render loop: draws the newest scene at the frame rate, rests while nothing moves, and
/// answers requests between frames.
class Renderer {
public:
    Renderer(Parent& parent, Inbox& inbox, Display& display, const DisplaySettings& settings);

    [[noreturn]] void run();

private:
    void take_mail();
    void draw(double now);
    void present();

    /// Returns whether the request is dealt with.
    bool answer(const PictureRequest& request, double now);
    void capture(const PictureRequest& request);
    void report(double now);
    void wait();

    Parent& parent_;
    Inbox& inbox_;
    Display& display_;
    double period_;
    EffectRuntime runtime_;
    Compositor compositor_;
    ScreenOutput screens_;
    ReadBack read_back_;
    AdaptiveScale adaptive_{period_};
    const bool software_ = gl_is_software();

    std::optional<Scene> scene_;
    std::vector<PictureRequest> requests_;

    bool stale_ = false;  ///< a frame is needed
    bool resting_ = true;
    bool drawn_ = false;
    bool no_effect_ = false;
    /// The edition of the signals in the last frame, if that depended on them.
    std::optional<std::uint64_t> signals_drawn_;
    double due_ = 0;
    double frame_seconds_ = 0;  ///< the work of the last
    double last_capture_ = 0;
    /// Of the last scene that was drawn whole, and whether the last frame was.
    std::uint64_t sequence_ = 0;
    std::uint64_t revision_ = 0;
    bool whole_ = false;

    FrameStats stats_;
    std::uint64_t last_sequence_ = 0;  ///< of the last frame, whole or not
    bool rearranged_ = false;
    PictureSize reported_size_;
    double next_report_ = 0;
};

}  // namespace vitrine

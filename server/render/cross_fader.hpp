#pragma once

#include <memory>
#include <optional>

#include "render/playing.hpp"

namespace vitrine {

/// One layer's fade from what it showed to what it shows now.
class CrossFader {
public:
    /// If `earlier` is still under way, this one goes on from the mixture that it had reached.
    CrossFader(EffectRuntime& runtime, const Scene& scene, const CrossFade& request,
               Playing leaving, std::unique_ptr<CrossFader> earlier);

    /// Makes `target` the mixture of what is leaving and `to`, the picture of `arriving`. `seconds`
    /// of the show's time have passed since the last frame. Returns false, untouched, once it is
    /// over.
    bool draw(const FrameInputs& frame, double seconds, Moment moment, const Playing& arriving,
              const Surface& to, const Surface& target, Outcome& outcome);
    /// From 0 to 1, in the last frame.
    double progress() const { return progress_; }

    /// Nothing changes this during a fade, since a still picture among its parts cannot follow.
    bool needs_whole_canvas() const { return needs_whole_canvas_; }

    void for_each_leaving(const std::function<void(Playing&)>& visit) {
        for (Part& part : parts_) {
            if (part.playing.effect) visit(part.playing);
        }
    }

private:
    /// Something that is leaving. With no effect it is a still picture.
    struct Part {
        Playing playing;
        Surface picture;
    };

    const Surface& draw_leaving(double seconds, const Moment& moment, const Playing& arriving,
                                PictureSize size);
    bool draw_transition(const FrameInputs& frame, const Moment& moment, const Surface& target,
                         Outcome& outcome);

    EffectRuntime& runtime_;
    double seconds_;
    std::optional<double> start_;  ///< not before all is compiled and loaded
    double progress_ = 0;
    Playing transition_;
    bool needs_whole_canvas_;
    /// One or two, so that the cost of a frame is bounded however often a fade is interrupted.
    std::vector<Part> parts_;
    double second_share_ = 0;
    Surface from_;
    Surface last_mixture_;
};

}  // namespace vitrine

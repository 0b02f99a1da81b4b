#pragma once

#include "render/bound_layer.hpp"
#include "render/cross_fader.hpp"
#include "render/touch_follower.hpp"
#include "render/trigger_queue.hpp"

namespace vitrine {

/// What lies under a layer.
struct Backdrop {
    LiveImage picture;  ///< empty if nothing does
    std::uint64_t edition = 0;
    bool sharp = false;
};

/// The GL side of one layer. What it shows stays until its successor has drawn a frame.
class LayerView {
public:
    explicit LayerView(EffectRuntime& runtime)
        : runtime_(runtime), bound_(runtime.rate_offsets()) {}

    /// Call it first in each frame.
    void begin_frame(const FrameInputs& frame, const Layer& layer) {
        look_ = bound_.look(frame, layer);
    }
    /// As they are in this frame.
    const Properties& properties() const { return look_.properties; }
    bool visible(const Layer& layer, double now) const;
    Blend blend() const { return look_.properties.blend(); }

    /// For a frame in which it is drawn.
    bool needs_whole_canvas(const FrameInputs& frame, const Layer& layer);
    void draw(const FrameInputs& frame, const Layer& layer, const Backdrop& below,
              const TargetPlace& place, const Surface& target, Outcome& outcome);
    /// Of the picture that it drew last: see RunningEffect.
    std::uint64_t edition() const { return edition_; }
    /// Whether that holds text or a picture.
    bool sharp() const { return sharp_; }
    /// For a frame in which the layer is hidden.
    void rest(const FrameInputs& frame, const Layer& layer);

    /// The layer's opacity. A fade-in starts only when its effect has first drawn.
    double weight(const Layer& layer, double now, Outcome& outcome) const;
    PickedObject pick(double x, double y) { return shown_.pick(runtime_, x, y); }

private:
    Moment moment_of(const FrameInputs& frame, const Layer& layer, Outcome& outcome);
    /// Gives `playing` the layer's values, and returns whether its images are ready.
    bool take_values(Playing& playing, const FrameInputs& frame, const Layer& layer,
                     const Moment& moment);
    TriggerQueue& queue_of(const Layer& layer, const std::string& trigger);
    void fire_triggers(Playing& playing, const Layer& layer, double now, Outcome& outcome);
    /// Whether the layer asks for another effect than is shown, or for a fade within that one.
    bool awaits_successor(const FrameInputs& frame, const Layer& layer) const;
    void choose_successor(const FrameInputs& frame, const Layer& layer);
    bool try_successor(const FrameInputs& frame, const Layer& layer, Moment moment,
                       const Surface& target, Outcome& outcome);

    EffectRuntime& runtime_;
    BoundLayer bound_;
    LayerLook look_;
    Playing shown_;
    Playing successor_;
    std::unique_ptr<CrossFader> fader_;
    Surface arriving_;  ///< the picture of `shown_`, during a fade
    std::uint64_t edition_ = 0;
    bool sharp_ = false;
    std::uint64_t fade_serial_ = 0;
    std::uint64_t instance_ = 0;
    double fired_since_ = 0;
    std::map<std::string, TriggerQueue> queues_;
    std::optional<std::uint64_t> presses_;
    TouchFollower touches_;
    std::uint64_t seeks_ = 0;
    double time_ = 0;
    Span late_fade_in_;
    double lateness_ = 0;
};

}  // namespace vitrine

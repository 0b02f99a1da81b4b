#pragma once

#include "render/frame_inputs.hpp"
#include "render/running_effect.hpp"

namespace vitrine {

/// How a frame came out.
struct Outcome {
    bool waiting = false;      ///< it lacks part of the scene: an effect, an image or a trigger
    bool catching_up = false;  ///< an effect has not yet reached the frame's time
    bool moving = false;       ///< the next frame differs even if time stands
    bool starting = false;     ///< the next frame has a start to pay for, and should begin early
    bool no_effect = false;    ///< layers should show, but none has an effect that can
};

/// An effect with the values that it is drawn with, or nothing.
struct Playing {
    std::shared_ptr<RunningEffect> effect;
    EffectArguments arguments;
    bool announced = false;  ///< `start_in_steps` has begun

    /// Nothing, if the scene lacks the effect or it does not load.
    static Playing start(EffectRuntime& runtime, const Scene& scene, const std::string& id);

    bool is(const Scene& scene, const std::string& id) const;
    /// Whether a part of its picture follows from more than that part: from what lies below, or
    /// from earlier frames. `layer` has the values that it is about to be given, if any.
    bool needs_whole_canvas(const Layer* layer = nullptr) const;
    /// Whether the effect can have its text without holding up a frame, if it sets any.
    bool has_text_ready(const EffectFiles& files) const;
    /// Gives making the instance a frame of its own. Returns true once all that is left is to draw.
    bool start_in_steps(EffectRuntime& runtime, Outcome& outcome);
    /// Keeps the rates running, for an effect that the Show no longer sets.
    void coast(double seconds);
    /// An effect that fails is reported and let go. Returns whether the target holds its picture.
    bool draw(EffectRuntime& runtime, const Moment& moment, const Surface& target,
              Outcome& outcome);
    /// As RunningEffect's, and failing as `draw` does.
    PickedObject pick(EffectRuntime& runtime, double x, double y);

private:
    bool attempt(EffectRuntime& runtime, const std::function<void()>& call);
};

}  // namespace vitrine

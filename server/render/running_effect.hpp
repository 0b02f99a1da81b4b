#pragma once

#include <optional>

#include "render/effect_runtime.hpp"
#include "render/frame_inputs.hpp"
#include "render/picture_inputs.hpp"
#include "render/value_guard.hpp"

namespace vitrine {

/// An effect's parameters, in the declared order.
struct EffectArguments {
    std::vector<LiveValue> values;
    std::vector<std::shared_ptr<Source>> images;

    /// Fetches the images that the values name, and returns whether all are ready. Until one is,
    /// the parameter keeps the image that it had.
    bool fetch_images(const EffectInfo& info, const FrameInputs& frame, const Layer& layer,
                      Moment moment, SourceCache& cache);
};

/// One instance of an effect, made at its first frame. Its calls throw what the module throws.
class RunningEffect {
public:
    RunningEffect(EffectRuntime& runtime, std::shared_ptr<LoadedEffect> effect)
        : runtime_(runtime), effect_(std::move(effect)), guard_(*effect_) {}
    RunningEffect(const RunningEffect&) = delete;
    RunningEffect& operator=(const RunningEffect&) = delete;
    ~RunningEffect();

    const LoadedEffect& loaded() const { return *effect_; }
    const EffectInfo& info() const { return effect_->module().info(); }

    bool created() const { return instance_ != nullptr; }
    /// Its first `draw` does this, if nothing has.
    void create();
    /// False while the effect is still catching up. A target that holds the picture is left alone.
    bool draw(const EffectArguments& arguments, const Moment& moment, const Surface& target);
    /// Changes whenever its picture may have, to a number that no other picture has had.
    std::uint64_t edition() const { return edition_; }
    bool sharp() const { return instance_ && instance_->savings().sharp; }
    /// Whether the last `draw` left the picture for a later one, as its moment allowed.
    bool postponed() const { return instance_ && instance_->savings().postponed; }
    /// `x` and `y` are 0 to 1 from the top left of a picture as the last one drawn.
    PickedObject pick(const EffectArguments& arguments, double x, double y);

private:
    std::vector<vitrine_value> abi_values(const std::vector<LiveValue>& live_values,
                                          const EffectArguments& arguments,
                                          const Moment& moment) const;
    bool may_be_reduced(const EffectArguments& arguments, const Moment& moment) const;
    bool draw_guarded(const EffectArguments& arguments, const Moment& moment, const Surface& target,
                      bool offer_last);
    bool render(const std::vector<vitrine_value>& values, const Moment& moment,
                const Surface& target);
    void destroy();

    EffectRuntime& runtime_;
    std::shared_ptr<LoadedEffect> effect_;
    ValueGuard guard_;
    std::unique_ptr<Instance> instance_;
    bool spoilt_ = false;  ///< the instance has thrown, and may be in any state
    std::optional<std::uint64_t> seeks_;
    vitrine_frame frame_{};

    ReducedDrawing reduced_;
    std::optional<PictureInputs> inputs_;  ///< of the last frame, if that was finished
    std::uint64_t target_edition_ = 0;     ///< as that frame left it
    std::uint64_t edition_ = 0;
};

}  // namespace vitrine

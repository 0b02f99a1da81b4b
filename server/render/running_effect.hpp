#pragma once

#include <optional>

#include "render/effect_runtime.hpp"
#include "render/frame_inputs.hpp"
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

    /// False while the effect is still catching up.
    bool draw(const EffectArguments& arguments, const Moment& moment, const Surface& target);
    /// `x` and `y` are 0 to 1 from the top left of a picture as the last one drawn.
    PickedObject pick(const EffectArguments& arguments, double x, double y);

private:
    std::vector<vitrine_value> abi_values(const std::vector<LiveValue>& live_values,
                                          const EffectArguments& arguments,
                                          const Moment& moment) const;
    bool render(const std::vector<vitrine_value>& values, const Moment& moment,
                const Surface& target);
    void create();
    void destroy();

    EffectRuntime& runtime_;
    std::shared_ptr<LoadedEffect> effect_;
    ValueGuard guard_;
    std::unique_ptr<Instance> instance_;
    bool spoilt_ = false;  ///< the instance has thrown, and may be in any state
    std::optional<std::uint64_t> seeks_;
    vitrine_frame frame_{};
};

}  // namespace vitrine

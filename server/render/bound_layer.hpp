#pragma once

#include "render/frame_inputs.hpp"
#include "show/binding_follower.hpp"
#include "show/effect.hpp"

namespace vitrine {

/// A layer's properties in one frame, with glides and bindings applied.
struct LayerLook {
    Properties properties;
    /// Its opacity, as far as it is enabled. Nothing where no binding has a say in it.
    std::optional<double> bound_weight;
};

/// Applies all of one layer's bindings, and logs what is wrong with their signals.
class BoundLayer {
public:
    explicit BoundLayer(RateOffsets& offsets) : offsets_(offsets) {}

    /// Call it first in each frame, for a hidden layer too.
    LayerLook look(const FrameInputs& frame, const Layer& layer);
    void follow(const FrameInputs& frame, const Layer& layer, const EffectInfo& info,
                std::vector<LiveValue>& values);

private:
    struct Following {
        BindingFollower follower;
        bool used = true;
    };

    void follow(const BindingFollower::Inputs& inputs, const std::string& owner,
                std::span<const ParamSpec> specs, std::vector<LiveValue>& values);

    RateOffsets& offsets_;
    std::map<std::string, Following> by_owner_;
};

}  // namespace vitrine

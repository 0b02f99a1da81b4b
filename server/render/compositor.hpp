#pragma once

#include "render/layer_view.hpp"

namespace vitrine {

/// Makes its GL objects match a scene, and draws it.
class Compositor {
public:
    explicit Compositor(EffectRuntime& runtime) : runtime_(runtime) {}

    Outcome draw(const FrameInputs& frame);
    /// The last picture drawn, to be shown over black.
    const Surface& output() const { return output_; }
    /// In the last picture drawn. `x` and `y` are 0 to 1 from the top left.
    PickedObject pick(const std::string& layer, double x, double y);

private:
    EffectRuntime& runtime_;
    std::map<std::string, LayerView> views_;
    Surface output_;
    // These two have storage only while several layers show.
    Surface layer_;
    Surface blended_;
};

}  // namespace vitrine

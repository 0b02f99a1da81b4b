#pragma once

#include "render/layer_view.hpp"
#include "show/hiding.hpp"

namespace vitrine {

/// Makes its GL objects match a scene, and draws it.
class Compositor {
public:
    explicit Compositor(EffectRuntime& runtime) : runtime_(runtime) {}

    Outcome draw(const FrameInputs& frame);
    /// The last picture drawn, to be shown over black.
    const Surface& output() const { return output_; }
    /// The canvas of that picture, and the rectangle of it that it holds: the one asked for, or all
    /// where an effect needs that.
    const TargetPlace& place() const { return place_; }
    /// In the last picture drawn. `x` and `y` are 0 to 1 from the layer's top left.
    PickedObject pick(const std::string& layer, double x, double y);
    /// Of the last picture drawn.
    OpaqueMasks opaque_masks() const;

private:
    /// Begins the frame of each layer, and chooses the part of the canvas to draw.
    PixelRect begin_layers(const FrameInputs& frame, const std::vector<const Layer*>& layers,
                           bool dark);
    /// Draws a layer over what the output holds, which is nothing if it is the `first`.
    void draw_layer(const FrameInputs& frame, const Layer& layer, const LayerArea& area, bool first,
                    Outcome& outcome);

    EffectRuntime& runtime_;
    struct Drawn {
        explicit Drawn(EffectRuntime& runtime) : view(runtime) {}

        LayerView view;
        // These have storage only while the layer needs them.
        Surface picture;
        Surface below;
        bool hides = false;  ///< where its picture is opaque, nothing under it has any part
    };
    std::map<std::string, Drawn> views_;
    Surface output_;
    TargetPlace place_;
};

}  // namespace vitrine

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
    /// Draws a layer over those that are `laid_`.
    void draw_layer(const FrameInputs& frame, const Layer& layer, const LayerArea& area,
                    Outcome& outcome);
    /// Without its picture.
    Backdrop backdrop_of(const std::string& layer, const LayerArea& area);

    /// All that a layer has done to the output.
    struct Laid {
        std::uint64_t edition = 0;
        LayerArea area;
        Passes::Blending how;
        bool sharp = false;

        bool operator==(const Laid&) const = default;
    };

    EffectRuntime& runtime_;
    struct Drawn {
        explicit Drawn(EffectRuntime& runtime) : view(runtime) {}

        LayerView view;
        // These have storage only while the layer needs them.
        Surface picture;
        Surface below;
        bool hides = false;  ///< where its picture is opaque, nothing under it has any part
        bool reads_below = false;
        /// What it last lay over, and where. The edition counts the changes of either.
        std::vector<Laid> over;
        std::optional<LayerArea> area;
        std::uint64_t below_edition = 0;
        int still_frames = 0;
    };
    std::map<std::string, Drawn> views_;
    std::vector<Laid> laid_;            ///< in this frame so far
    std::uint64_t output_edition_ = 0;  ///< as the first layer left it
    Surface output_;
    TargetPlace place_;
};

}  // namespace vitrine

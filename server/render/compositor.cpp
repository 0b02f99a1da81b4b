#include "render/compositor.hpp"

#include <algorithm>

#include "render/last_picture.hpp"

namespace vitrine {

Outcome Compositor::draw(const FrameInputs& frame) {
    const Scene& scene = frame.scene;
    const double now = frame.instant;
    const PictureSize size = frame.canvas;
    const Output& output = scene.show.output;
    const std::vector<const Layer*> layers = drawn_layers(scene.show, now);
    std::erase_if(views_, [&](const auto& view) {
        return std::ranges::count(layers, view.first, &Layer::id) == 0;
    });
    output_.resize(size);

    const bool dark = output.level() == 0 && !output.level_glide.span.running(now);
    Outcome outcome{.moving = !dark && gliding(scene.show, now)};
    const auto visible = [now](const Layer& layer) {
        return layer.weight() > 0 || layer.weight_glide.span.running(now);
    };
    int shown = 0;
    for (const Layer* layer : layers) {
        LayerView& view = views_.try_emplace(layer->id, runtime_).first->second;
        if (dark || !visible(*layer)) {
            view.rest(frame, *layer);
        } else if (shown++ == 0) {
            // With nothing under it, every blend leaves a layer as it is.
            view.draw(frame, *layer, nullptr, output_, outcome);
            const double weight = view.weight(*layer, now, outcome);
            if (weight < 1) runtime_.passes.dim(output_, weight);
        } else {
            layer_.resize(size);
            blended_.resize(size);
            view.draw(frame, *layer, &output_, layer_, outcome);
            runtime_.passes.blend(
                output_, layer_,
                {layer->properties.blend(), layer->earlier_blend, layer->blend_span.progress(now),
                 view.weight(*layer, now, outcome)},
                blended_);
            std::swap(output_, blended_);
        }
    }
    outcome.no_effect = shown > 0 && std::ranges::all_of(layers, [&](const Layer* layer) {
                            return layer->effect.empty() || !visible(*layer);
                        });
    if (outcome.no_effect) draw_last_picture(output_);
    if (shown == 0) {
        output_.clear();
    } else if (const double level = output.level_at(now); level < 1) {
        runtime_.passes.dim(output_, level);
    }
    if (shown < 2) {
        layer_.resize({});
        blended_.resize({});
    }
    outcome.moving |= shown > 0 && output.running_speed() != 0;
    runtime_.tidy(scene);
    return outcome;
}

PickedObject Compositor::pick(const std::string& layer, double x, double y) {
    const auto view = views_.find(layer);
    return view == views_.end() ? PickedObject{} : view->second.pick(x, y);
}

}  // namespace vitrine

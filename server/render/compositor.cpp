#include "render/compositor.hpp"

#include <algorithm>

#include "render/last_picture.hpp"
#include "render/opaque_mask.hpp"

namespace vitrine {

PixelRect Compositor::begin_layers(const FrameInputs& frame,
                                   const std::vector<const Layer*>& layers, bool dark) {
    const PixelRect all = PixelRect::all_of(frame.canvas);
    PixelRect part = frame.part.value_or(all);
    for (const Layer* layer : layers) {
        LayerView& view = views_.try_emplace(layer->id, runtime_).first->second.view;
        view.begin_frame(frame, *layer);
        if (part != all && !dark && view.visible(*layer, frame.instant) &&
            LayerArea(view.properties(), frame.canvas, part).on_canvas() &&
            view.needs_whole_canvas(frame, *layer)) {
            part = all;
        }
    }
    return part;
}

Outcome Compositor::draw(const FrameInputs& frame) {
    const Scene& scene = frame.scene;
    const double now = frame.instant;
    const PictureSize size = frame.canvas;
    const Output& output = scene.show.output;
    const std::vector<const Layer*> layers = drawn_layers(scene.show, now);
    for (const Layer* layer : layers) {
        const std::string& from = layer->cross_fade.from;
        if (views_.contains(layer->id) || std::ranges::count(layers, from, &Layer::id) > 0)
            continue;
        if (auto taken_over = views_.extract(from)) {
            taken_over.key() = layer->id;
            views_.insert(std::move(taken_over));
        }
    }
    std::erase_if(views_, [&](const auto& view) {
        return std::ranges::count(layers, view.first, &Layer::id) == 0;
    });
    const bool dark = output.level() == 0 && !output.level_glide.span.running(now);
    place_ = {size, begin_layers(frame, layers, dark)};
    output_.resize(place_.rect.size());

    Outcome outcome{.moving = !dark && gliding(scene.show, now)};
    int shown = 0;
    bool any_effect = false;
    for (const Layer* layer : layers) {
        Drawn& drawn = views_.at(layer->id);
        const LayerArea area(drawn.view.properties(), size, place_.rect);
        if (dark || !drawn.view.visible(*layer, now) || !area.on_canvas()) {
            drawn.view.rest(frame, *layer);
            drawn.picture.resize({});
            drawn.below.resize({});
        } else {
            draw_layer(frame, *layer, area, shown++ == 0, outcome);
            any_effect |= !layer->effect.empty();
        }
    }
    outcome.no_effect = shown > 0 && !any_effect;
    if (outcome.no_effect) draw_last_picture(output_);
    if (shown == 0) {
        output_.clear();
    } else if (const double level = output.level_at(now); level < 1) {
        runtime_.passes.dim(output_, level);
    }
    outcome.moving |= shown > 0 && output.running_speed() != 0;
    runtime_.tidy(scene);
    outcome.moving |= !runtime_.sources.live_states().empty();
    return outcome;
}

void Compositor::draw_layer(const FrameInputs& frame, const Layer& layer, const LayerArea& area,
                            bool first, Outcome& outcome) {
    Drawn& drawn = views_.at(layer.id);
    const TargetPlace place{area.size, area.drawn};
    if (first && area.whole) {
        // With nothing under it, every blend leaves a layer as it is.
        drawn.picture.resize({});
        drawn.view.draw(frame, layer, {}, place, output_, outcome);
        const double weight = drawn.view.weight(layer, frame.instant, outcome);
        if (weight < 1) runtime_.passes.dim(output_, weight);
        return;
    }

    if (first) output_.clear();
    bool is_cut = false;
    drawn.hides = drawn.view.blend() == Blend::Normal &&
                  drawn.view.weight(layer, frame.instant, outcome) >= 1;
    const auto below = [&]() -> const Surface& {
        drawn.hides = false;
        if (area.whole) return output_;
        if (!std::exchange(is_cut, true)) runtime_.passes.cut(output_, area, drawn.below);
        return drawn.below;
    };
    drawn.picture.resize(area.drawn.size());
    drawn.view.draw(frame, layer, below, place, drawn.picture, outcome);
    runtime_.passes.blend(
        drawn.picture, area,
        {drawn.view.blend(), layer.earlier_blend, layer.blend_span.progress(frame.instant),
         drawn.view.weight(layer, frame.instant, outcome)},
        output_);
}

OpaqueMasks Compositor::opaque_masks() const {
    OpaqueMasks masks;
    for (const auto& [id, drawn] : views_) {
        if (drawn.hides && drawn.picture.size().width > 0) masks[id] = opaque_mask(drawn.picture);
    }
    return masks;
}

PickedObject Compositor::pick(const std::string& layer, double x, double y) {
    const auto view = views_.find(layer);
    return view == views_.end() ? PickedObject{} : view->second.view.pick(x, y);
}

}  // namespace vitrine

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
    laid_.clear();
    bool any_effect = false;
    for (const Layer* layer : layers) {
        Drawn& drawn = views_.at(layer->id);
        const LayerArea area(drawn.view.properties(), size, place_.rect);
        if (dark || !drawn.view.visible(*layer, now) || !area.on_canvas()) {
            drawn.view.rest(frame, *layer);
            drawn.picture.resize({});
            drawn.below.resize({});
        } else {
            draw_layer(frame, *layer, area, outcome);
            any_effect |= !layer->effect.empty();
        }
    }
    outcome.no_effect = !laid_.empty() && !any_effect;
    if (outcome.no_effect) draw_last_picture(output_);
    if (laid_.empty()) {
        output_.clear();
    } else if (const double level = output.level_at(now); level < 1) {
        runtime_.passes.dim(output_, level);
    }
    outcome.moving |= !laid_.empty() && output.running_speed() != 0;
    runtime_.tidy(scene);
    outcome.moving |= !runtime_.sources.live_states().empty();
    return outcome;
}

Backdrop Compositor::backdrop_of(const std::string& layer, const LayerArea& area) {
    Drawn& drawn = views_.at(layer);
    if (drawn.over != laid_ || drawn.area != area) {
        drawn.over = laid_;
        drawn.area = area;
        ++drawn.below_edition;
    }
    const auto shows_through = [&](const Laid& laid) {
        return laid.sharp && !laid.area.bounds.within(area.bounds).empty();
    };
    return {{}, drawn.below_edition, std::ranges::any_of(laid_, shows_through)};
}

void Compositor::draw_layer(const FrameInputs& frame, const Layer& layer, const LayerArea& area,
                            Outcome& outcome) {
    // More than a film's frame is repeated for, since a change of target costs a drawing.
    constexpr int frames_to_settle = 4;
    Drawn& drawn = views_.at(layer.id);
    LayerView& view = drawn.view;
    const TargetPlace place{area.size, area.drawn};
    const std::uint64_t edition = view.edition();
    Backdrop below = backdrop_of(layer.id, area);
    const bool bottom = laid_.empty() && area.whole;
    // With nothing under it, every blend leaves a layer as it is, so it is drawn into the output.
    // One that stands still while the output is drawn over needs a picture of its own.
    const bool direct =
        bottom && (drawn.still_frames < frames_to_settle || output_.edition() == output_edition_);
    bool is_cut = false;
    if (!bottom) {
        if (laid_.empty()) output_.clear();
        below.picture = [&]() -> const Surface& {
            if (!std::exchange(is_cut, true) && !area.whole)
                runtime_.passes.cut(output_, area, drawn.below);
            return area.whole ? output_ : drawn.below;
        };
    }
    drawn.picture.resize(direct ? PictureSize{} : area.drawn.size());
    view.draw(frame, layer, below, place, direct ? output_ : drawn.picture, outcome);

    const bool still = view.edition() == edition;
    drawn.still_frames = still ? std::min(drawn.still_frames + 1, frames_to_settle) : 0;
    drawn.reads_below = is_cut || (still && drawn.reads_below);
    const Passes::Blending how{view.blend(), layer.earlier_blend,
                               layer.blend_span.progress(frame.instant),
                               view.weight(layer, frame.instant, outcome)};
    drawn.hides = !bottom && !drawn.reads_below && how.blend == Blend::Normal && how.opacity >= 1;
    laid_.push_back({view.edition(), area, how, view.sharp()});
    if (!bottom) return runtime_.passes.blend(drawn.picture, area, how, output_);
    if (!direct) blit(drawn.picture, output_);
    output_edition_ = output_.edition();
    if (how.opacity < 1) runtime_.passes.dim(output_, how.opacity);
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

#include "render/layer_view.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "show/layer_place.hpp"

namespace vitrine {

bool LayerView::visible(const Layer& layer, double now) const {
    return look_.bound_weight.value_or(layer.weight()) > 0 || layer.weight_glide.span.running(now);
}

Moment LayerView::moment_of(const FrameInputs& frame, const Layer& layer, Outcome& outcome) {
    const Show& show = frame.scene.show;
    const double now = frame.instant;
    Moment moment{show.output.time_at(now), show.output.seeks};
    moment.signals = &frame.signals;
    moment.loop = look_.properties.is(Property::Loop);
    moment.instant = now;
    moment.in_step = frame.scene.in_step;
    moment.speed = show.output.running_speed();
    moment.volume = show.output.blackout
                        ? 0
                        : look_.properties.number(Property::Volume) * weight(layer, now, outcome);
    moment.volume *= show.speakers.volume;
    moment.sound_device = show.speakers.device;
    const LayerPlace place(look_.properties, 1.0 * frame.canvas.width / frame.canvas.height);
    moment.touches = touches_.next_frame(show, layer.id, place);
    const auto held = std::ranges::count_if(
        show.touches, [&](const Touch& touch) { return touch.down && touch.layer == layer.id; });
    // Those that have ended need another frame to be let go.
    outcome.waiting |= std::ssize(moment.touches) > held;
    const std::uint64_t presses = show.pointer.presses;
    const bool pressed = std::exchange(presses_, presses).value_or(presses) != presses;
    if (show.pointer.layer != layer.id) return moment;
    moment.pointer = show.pointer;
    const auto [x, y] = place.to_layer({show.pointer.x, show.pointer.y});
    moment.pointer.x = x;
    moment.pointer.y = y;
    if (pressed && !show.pointer.down) {
        // A tap between two frames is down in this one, and needs another to be let go.
        moment.pointer.down = moment.pointer.present = true;
        outcome.waiting = true;
    }
    return moment;
}

bool LayerView::take_values(Playing& playing, const FrameInputs& frame, const Layer& layer,
                            const Moment& moment) {
    const EffectInfo& info = playing.effect->info();
    playing.arguments.values = values_at(layer, info, frame.scene.show.output, frame.instant);
    bound_.follow(frame, layer, info, playing.arguments.values);
    return playing.arguments.fetch_images(info, frame, layer, moment, runtime_.sources);
}

TriggerQueue& LayerView::queue_of(const Layer& layer, const std::string& trigger) {
    if (std::exchange(fired_since_, layer.fired_since) != layer.fired_since) queues_.clear();
    return queues_[trigger];
}

void LayerView::fire_triggers(Playing& playing, const Layer& layer, double now, Outcome& outcome) {
    const EffectInfo& info = playing.effect->info();
    for (std::size_t i = 0; i < info.params.size(); ++i) {
        const ParamSpec& spec = info.params[i];
        if (spec.type != ParamType::Trigger) continue;
        const auto found = layer.fired.find(spec.id);
        const std::uint64_t fired = found == layer.fired.end() ? 0 : found->second;
        TriggerQueue& queue = queue_of(layer, spec.id);
        bool& fires = std::get<bool>(playing.arguments.values[i].value);
        fires = queue.deal(fired, now) || (fires && layer.binding(info.id, spec.id));
        outcome.waiting |= queue.holds_more(fired);
    }
}

bool LayerView::awaits_successor(const FrameInputs& frame, const Layer& layer) const {
    return !shown_.is(frame.scene, layer.effect) || layer.cross_fade.serial != fade_serial_;
}

void LayerView::choose_successor(const FrameInputs& frame, const Layer& layer) {
    const bool afresh = std::exchange(instance_, layer.instance) != layer.instance;
    if (!afresh && successor_.is(frame.scene, layer.effect)) return;
    successor_ = !afresh && shown_.is(frame.scene, layer.effect)
                     ? shown_
                     : Playing::start(runtime_, frame.scene, layer.effect);
}

bool LayerView::needs_whole_canvas(const FrameInputs& frame, const Layer& layer) {
    if (shown_.needs_whole_canvas(&layer) || (fader_ && fader_->needs_whole_canvas())) return true;
    if (!awaits_successor(frame, layer)) return false;
    choose_successor(frame, layer);
    return successor_.needs_whole_canvas(&layer) ||
           (shown_.effect && frame.scene.effects.contains(layer.cross_fade.transition));
}

/// Returns whether the successor has drawn, and so taken over.
bool LayerView::try_successor(const FrameInputs& frame, const Layer& layer, Moment moment,
                              const Surface& target, Outcome& outcome) {
    choose_successor(frame, layer);
    if (!successor_.effect || !take_values(successor_, frame, layer, moment)) return false;
    if (frame.paced && !successor_.has_text_ready(*frame.scene.effects.at(layer.effect).files))
        return false;
    // A layer that is cut in has nothing to show meanwhile.
    const bool can_wait = shown_.effect || layer.weight_glide.span.running(frame.instant);
    moment.may_postpone = frame.paced && can_wait && successor_.effect != shown_.effect;
    if (moment.may_postpone && !successor_.start_in_steps(runtime_, outcome)) return false;
    fire_triggers(successor_, layer, frame.instant, outcome);
    if (!successor_.draw(runtime_, moment, target, outcome)) return false;

    const CrossFade& request = layer.cross_fade;
    const bool asked = std::exchange(fade_serial_, request.serial) != request.serial;
    // An effect with memory cannot be drawn twice in one frame.
    const bool twice = successor_.effect == shown_.effect && shown_.effect->info().stateful;
    if (!shown_.effect) {
        late_fade_in_ = layer.weight_glide.span;
        lateness_ = std::clamp(monotonic_now() - late_fade_in_.start, 0.0, 2.0);
        if (late_fade_in_ != request.span || frame.scene.in_step) lateness_ = 0;
    } else if (asked && request.span.seconds <= 0) {
        fader_.reset();
    } else if (asked && !twice) {
        fader_ = std::make_unique<CrossFader>(runtime_, frame.scene, request, std::move(shown_),
                                              std::move(fader_));
    }
    shown_ = std::exchange(successor_, {});
    return true;
}

void LayerView::draw(const FrameInputs& frame, const Layer& layer, const Backdrop& below,
                     const TargetPlace& place, const Surface& target, Outcome& outcome) {
    Moment moment = moment_of(frame, layer, outcome);
    moment.place = place;
    if (below.picture) moment.live_images[below_image] = below.picture;
    moment.below_edition = below.edition;
    moment.below_is_sharp = below.sharp;
    const double volume = moment.volume;
    if (fader_) moment.volume *= fader_->progress();
    const double before = std::exchange(time_, moment.time);
    const double seconds = std::exchange(seeks_, moment.seeks) == moment.seeks ? time_ - before : 0;

    // Apart from the mixture, a picture that stands still need not be drawn again.
    const bool was_fading = fader_ != nullptr;
    if (was_fading) arriving_.resize(target.size());
    const Surface& own = was_fading ? arriving_ : target;
    bool drawn = false;
    if (layer.effect.empty()) {
        rest(frame, layer);
    } else if (!awaits_successor(frame, layer)) {
        successor_ = {};
        outcome.waiting |= !take_values(shown_, frame, layer, moment);
        fire_triggers(shown_, layer, frame.instant, outcome);
        drawn = shown_.draw(runtime_, moment, own, outcome);
        outcome.waiting |= !drawn;
    } else if (!(drawn = try_successor(frame, layer, moment, own, outcome))) {
        outcome.waiting = true;
        shown_.coast(seconds);
        drawn = shown_.draw(runtime_, moment, own, outcome);
    }
    if (!drawn) own.clear();
    sharp_ = drawn && shown_.effect->sharp();
    moment.volume = volume;
    if (fader_) {
        if (!was_fading) arriving_.copy_from(target);
        fader_->for_each_leaving([&](Playing& leaving) {
            sharp_ |= leaving.effect->sharp();
            if (leaving.effect->info().id != layer.effect)
                bound_.follow(frame, layer, leaving.effect->info(), leaving.arguments.values);
        });
    }
    if (fader_ && !fader_->draw(frame, seconds, moment, shown_, arriving_, target, outcome))
        fader_.reset();
    if (!fader_ && was_fading) blit(arriving_, target);
    if (!fader_) arriving_.resize({});
    edition_ = drawn && !fader_ ? shown_.effect->edition() : target.edition();
}

void LayerView::rest(const FrameInputs& frame, const Layer& layer) {
    const bool afresh = std::exchange(instance_, layer.instance) != layer.instance;
    if (afresh || !shown_.is(frame.scene, layer.effect)) shown_ = {};
    successor_ = {};
    fader_.reset();
    fade_serial_ = layer.cross_fade.serial;
    presses_.reset();
    touches_.rest();
    for (const auto& [trigger, fired] : layer.fired) {
        queue_of(layer, trigger).wait(fired, frame.instant);
    }
}

double LayerView::weight(const Layer& layer, double now, Outcome& outcome) const {
    const Glide& glide = layer.weight_glide;
    if (glide.span == late_fade_in_) now -= lateness_;
    outcome.moving |= glide.span.running(now);
    return look_.bound_weight.value_or(glide.number_at(layer.weight(), now));
}

}  // namespace vitrine

#include "render/cross_fader.hpp"

#include "base/clock.hpp"

namespace vitrine {

CrossFader::CrossFader(EffectRuntime& runtime, const Scene& scene, const CrossFade& request,
                       Playing leaving, std::unique_ptr<CrossFader> earlier)
    : runtime_(runtime),
      seconds_(request.span.seconds),
      transition_(Playing::start(runtime, scene, request.transition)),
      needs_whole_canvas_(transition_.effect || leaving.needs_whole_canvas() ||
                          (earlier && earlier->needs_whole_canvas_)) {
    if (scene.in_step) start_ = request.span.start;
    if (earlier && (earlier->parts_.size() > 1 || earlier->transition_.effect)) {
        parts_.push_back({{}, std::move(earlier->last_mixture_)});
        return;
    }
    if (earlier) {
        parts_ = std::move(earlier->parts_);
        second_share_ = earlier->progress_;
    }
    parts_.push_back({std::move(leaving)});
}

const Surface& CrossFader::draw_leaving(double seconds, const Moment& moment,
                                        const Playing& arriving, PictureSize size) {
    for (Part& part : parts_) {
        Playing& playing = part.playing;
        playing.coast(seconds);
        // Where only a choice or an image has changed, the rest glides in both pictures alike.
        for (std::size_t i = 0;
             playing.effect == arriving.effect && i < playing.arguments.values.size(); ++i) {
            if (glides(playing.effect->info().params[i]))
                playing.arguments.values[i] = arriving.arguments.values[i];
        }
        if (part.picture.size() != size) {
            const Surface before = std::exchange(part.picture, {});
            part.picture.resize(size);
            part.picture.clear();
            if (before.size().width > 0) blit(before, part.picture);
        }
        Outcome ignored;
        playing.draw(runtime_, moment, part.picture, ignored);
    }
    if (parts_.size() == 1) return parts_[0].picture;
    from_.resize(size);
    runtime_.passes.mix(parts_[0].picture, parts_[1].picture, second_share_, from_);
    return from_;
}

bool CrossFader::draw_transition(const FrameInputs& frame, const Moment& moment,
                                 const Surface& target, Outcome& outcome) {
    if (!transition_.effect) return false;
    const EffectInfo& info = transition_.effect->info();
    Layer layer;
    layer.effect = info.id;
    layer.values[info.id] = {{std::string(transition_start), std::string(start_image)},
                             {std::string(transition_end), std::string(end_image)},
                             {std::string(transition_progress), progress_}};
    transition_.arguments.values = values_at(layer, info, {.paused = true, .time = moment.time}, 0);
    if (!transition_.arguments.fetch_images(info, frame, layer, moment, runtime_.sources)) {
        outcome.waiting = true;
        return false;
    }
    return transition_.draw(runtime_, moment, target, outcome);
}

bool CrossFader::draw(const FrameInputs& frame, double seconds, Moment moment,
                      const Playing& arriving, const Surface& to, const Surface& target,
                      Outcome& outcome) {
    progress_ = start_ ? Span{*start_, seconds_}.progress(frame.instant) : 0;
    if (progress_ >= 1) return false;

    moment.pointer = {};
    moment.touches = {};
    moment.volume *= 1 - progress_;
    const Surface& from = draw_leaving(seconds, moment, arriving, target.size());
    moment.live_images[start_image] = [&]() -> const Surface& { return from; };
    moment.live_images[end_image] = [&]() -> const Surface& { return to; };
    Outcome own;
    if (!draw_transition(frame, moment, target, own))
        runtime_.passes.mix(from, to, progress_, target);
    last_mixture_.copy_from(target);

    if (!start_ && !own.waiting) start_ = monotonic_now();
    outcome.waiting |= own.waiting;
    outcome.moving = true;
    return true;
}

}  // namespace vitrine

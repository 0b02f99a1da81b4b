#include "show/binding_follower.hpp"

#include <fmt/format.h>

#include <cmath>

namespace vitrine {
namespace {

const BindingFade* running_fade(const Layer& layer, const std::string& owner, const std::string& id,
                                double now) {
    const auto fades = layer.binding_fades.find(owner);
    if (fades == layer.binding_fades.end()) return nullptr;
    const auto fade = fades->second.find(id);
    return fade != fades->second.end() && fade->second.span.running(now) ? &fade->second : nullptr;
}

/// FNV-1a, since the panel works out the same noise to show it.
std::uint64_t noise_seed(std::string_view address) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : address) {
        hash = (hash ^ byte) * 0x100000001b3;
    }
    return hash;
}

double wave_share(const BindingFollower::Inputs& inputs, const ParamSpec& spec,
                  const Binding& binding) {
    const Show& show = inputs.show;
    const double now = inputs.signals.now();
    if (show.output.running_speed() != 0) inputs.signals.keep_drawing();
    const double clock =
        binding.in_beats ? show.tempo.beats_at(show.output, now) : show.output.time_at(now);
    const std::uint64_t seed =
        binding.wave == Wave::Noise ? noise_seed(inputs.layer.id + '/' + spec.id) : 0;
    return share_of(binding, wave_at(binding.wave, clock / binding.period, seed));
}

}  // namespace

void BindingFollower::follow(const Inputs& inputs, std::span<const ParamSpec> specs,
                             std::vector<LiveValue>& values) {
    if (std::exchange(specs_, specs.data()) != specs.data() || followed_.size() != specs.size())
        followed_.assign(specs.size(), {});
    for (std::size_t i = 0; i < specs.size(); ++i) {
        const ParamSpec& spec = specs[i];
        LiveValue& live = values[i];
        const bool integrates = spec.type == ParamType::Rate && inputs.offsets;
        const double set_rate = integrates ? std::get<double>(live.value) : 0;
        if (inputs.layer.binding(owner_, spec.id) || followed_[i].present || followed_[i].earlier ||
            running_fade(inputs.layer, owner_, spec.id, inputs.signals.now())) {
            live.value = bound_value(inputs, spec, followed_[i], live.value);
        }
        if (integrates)
            live.integral +=
                offset_of(inputs, spec, followed_[i].rate, std::get<double>(live.value) - set_rate);
    }
}

Value BindingFollower::bound_value(const Inputs& inputs, const ParamSpec& spec, Followed& followed,
                                   const Value& set) {
    const auto keep_to = [&](std::optional<Track>& track, const Binding* binding) {
        if (!binding) {
            track.reset();
        } else if (!track || track->binding != *binding) {
            track = Track{*binding, stops_of(*binding, spec)};
        }
    };
    const double now = inputs.signals.now();
    const BindingFade* fade = running_fade(inputs.layer, owner_, spec.id, now);
    const Binding* earlier = fade && !fade->earlier.empty() ? fade->earlier.data() : nullptr;
    if (earlier && followed.present && followed.present->binding == *earlier)
        followed.earlier = followed.present;
    keep_to(followed.earlier, earlier);
    keep_to(followed.present, inputs.layer.binding(owner_, spec.id));

    Value value = followed.present ? advance(inputs, spec, *followed.present, set) : set;
    if (!fade) return value;
    inputs.signals.keep_drawing();
    return between(spec, followed.earlier ? advance(inputs, spec, *followed.earlier, set) : set,
                   value, fade->span.progress(now));
}

Value BindingFollower::advance(const Inputs& inputs, const ParamSpec& spec, Track& track,
                               const Value& set) {
    const Binding& binding = track.binding;
    const double now = inputs.signals.now();
    bool rose = false;
    const std::optional<double> target = binding.wave == Wave::None
                                             ? signal_share(inputs, spec, track, rose)
                                             : wave_share(inputs, spec, binding);
    const std::optional<double> before = std::exchange(track.share, target);

    const double passed = now - std::exchange(track.instant, now);
    if (!target || track.stops.empty()) return set;

    track.settled = !before || binding.smooth == 0 || std::abs(*target - *before) < 1e-4;
    if (!track.settled) {
        track.share =
            std::lerp(*target, *before, std::exp(-std::max(passed, 0.0) / binding.smooth));
        inputs.signals.keep_drawing();
    }
    if (spec.type != ParamType::Trigger) return value_along(spec, track.stops, *track.share);
    rose = (rose && binding.smooth == 0) || (before && *before < 0.5 && *track.share >= 0.5);
    return rose || std::get<bool>(set);
}

/// `rose` is for a pulse that came and went between two frames.
std::optional<double> BindingFollower::signal_share(const Inputs& inputs, const ParamSpec& spec,
                                                    Track& track, bool& rose) {
    const Binding& binding = track.binding;
    const std::optional<SignalReading> reading = inputs.signals.read(binding.signal);
    if (!reading) return std::nullopt;
    const std::uint64_t fresh = reading->samples - std::exchange(track.samples, reading->samples);
    const bool only_text = reading->text && !reading->number_is_latest;
    if (only_text && !std::exchange(track.got_text, true)) {
        complaints_.emplace_back(spec.id,
                                 fmt::format("the signal {} is the text {}, and a number is needed",
                                             binding.signal, quote(*reading->text)));
    }
    track.got_text = only_text;
    if (!reading->number) return std::nullopt;

    if (spec.type == ParamType::Trigger && track.instant > 0 && fresh > 0) {
        const std::vector<SignalSample> recent =
            inputs.signals.history(binding.signal, inputs.signals.now() - track.instant + 1);
        double last = track.share.value_or(0);
        for (const SignalSample& sample :
             std::span(recent).last(std::min<std::size_t>(fresh, recent.size()))) {
            const double share = share_of(binding, sample.number);
            rose |= std::exchange(last, share) < 0.5 && share >= 0.5;
        }
    }
    // A renderer that was resting has not drawn since long before the sample that woke it.
    if (track.settled)
        track.instant = std::max(track.instant, std::min(reading->instant, inputs.signals.now()));
    return share_of(binding, *reading->number);
}

double BindingFollower::offset_of(const Inputs& inputs, const ParamSpec& spec,
                                  std::optional<Rate>& rate, double excess) const {
    const Output& output = inputs.show.output;
    const double now = inputs.signals.now();
    const double time = output.time_at(now);
    const auto motion = inputs.layer.motions.find(spec.id);
    const bool has_motion = motion != inputs.layer.motions.end();
    const std::uint64_t settings = has_motion ? motion->second.settings : 0;

    if (!rate || rate->seeks != output.seeks || rate->settings != settings) {
        Glide leaving;
        if (rate && rate->seeks == output.seeks && has_motion) {
            const double offset = rate->offset + rate->leaving.number_at(0, now);
            leaving = {spec.period > 0 ? std::remainder(offset, spec.period) : offset,
                       motion->second.offset.span};
        }
        const std::uint64_t key = std::hash<std::string>()(fmt::format(
            "{}/{}/{}/{}/{}", inputs.layer.id, owner_, spec.id, output.seeks, settings));
        rate = Rate{key, output.seeks, settings, time, excess, inputs.offsets->get(key), leaving};
    }
    if (excess != 0 || rate->excess != 0) {
        rate->offset += (rate->excess + excess) / 2 * (time - rate->time);
        inputs.offsets->set(rate->key, rate->offset);
    }
    rate->time = time;
    rate->excess = excess;
    return rate->offset + rate->leaving.number_at(0, now);
}

}  // namespace vitrine

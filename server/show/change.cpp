#include "show/change.hpp"

#include <algorithm>
#include <cmath>

#include "show/layer_bindings.hpp"

namespace vitrine {
namespace {

constexpr std::size_t fallbacks_kept = 4;

Glide glide_from(Value from, const Span& span) {
    return span.seconds > 0 ? Glide{std::move(from), span} : Glide{};
}

/// Gives each rate a motion at the rate that is set. One that had none starts as after a seek.
void match_motions(Layer& layer, const EffectInfo& info, const Span& span, const Output& output) {
    const double now = span.start;
    for (const ParamSpec& spec : info.params) {
        if (spec.type != ParamType::Rate) continue;
        const double rate = std::get<double>(setting(layer, layer.effect, spec));
        Motion& motion =
            layer.motions.try_emplace(spec.id, Motion{rate * output.time_at(now), now, rate})
                .first->second;
        if (motion.rate == rate) continue;
        motion = motion.anchored(output.running_speed(), now);
        motion.rate_glide = glide_from(motion.rate_at(now), span);
        motion.rate = rate;
    }
}

void set_integral(Motion& motion, double integral, double period, const Span& span, double speed) {
    const double now = span.start;
    const double before = motion.integral_at(speed, now);
    ++motion.settings;
    if (before == integral && motion.rate * speed == 0 && !motion.rate_glide.span.running(now) &&
        !motion.offset.span.running(now)) {
        motion.offset = glide_from(0.0, span);
        return;
    }
    // A rate that is still slowing down must come to rest at the integral, not run past it.
    const double excess = motion.rate_at(now) - motion.rate;
    motion.rate_glide = glide_from(motion.rate_at(now), span);
    motion.integral = integral - speed * excess * span.seconds / 2;
    motion.at = now;
    const double offset = before - motion.integral;
    motion.offset = glide_from(period > 0 ? std::remainder(offset, period) : offset, span);
}

void begin_cross_fade(Layer& layer, const Span& span, const std::string& transition) {
    layer.cross_fade = {layer.cross_fade.serial + 1, span, transition};
}

void switch_effect(Layer& layer, const std::string& effect, double now) {
    if (!layer.effect.empty()) layer.earlier.insert(layer.earlier.begin(), layer.effect);
    std::erase(layer.earlier, effect);
    layer.earlier.resize(std::min(layer.earlier.size(), fallbacks_kept));
    layer.glides.clear();
    layer.motions.clear();
    layer.starts.clear();
    layer.forget_firings(now);
}

/// Returns whether a value that cannot glide differs.
bool begin_glides(Layer& layer, const LayerTarget& target, const EffectInfo& info, const Span& span,
                  const Output& output) {
    const std::vector<LiveValue> current = values_at(layer, info, output, span.start);
    bool cut = false;
    for (std::size_t i = 0; i < info.params.size(); ++i) {
        const ParamSpec& spec = info.params[i];
        if (setting(layer, layer.effect, spec) == setting(target, layer.effect, spec)) continue;
        cut = cut || !glides(spec);
        if (span.seconds > 0 && glides(spec)) {
            layer.glides[spec.id] = {current[i].value, span};
        } else {
            layer.glides.erase(spec.id);
        }
    }
    return cut;
}

void begin_property_glides(Layer& layer, const Properties& target, const Span& span) {
    const Properties current = properties_at(layer, span.start);
    for (std::size_t i = 0; i < property_count; ++i) {
        const ParamSpec& spec = layer_properties()[i];
        // The opacity glides together with `enabled`, as the layer's weight.
        if (target.values[i] == layer.properties.values[i] ||
            static_cast<Property>(i) == Property::Opacity)
            continue;
        layer.property_glides.erase(spec.id);
        if (span.seconds > 0 && glides(spec))
            layer.property_glides[spec.id] = {current.values[i], span};
    }
}

void start_videos(Layer& layer, const LayerTarget& target, const EffectInfo& info, double time) {
    for (const ParamSpec& spec : info.params) {
        if (spec.type != ParamType::Image) continue;
        if (layer.effect != target.effect || target.restarts.contains(spec.id) ||
            setting(layer, layer.effect, spec) != setting(target, target.effect, spec)) {
            layer.starts[spec.id] = time;
        }
    }
}

/// The layer of this id as it stands in the picture, or an unseen one to fade in.
Layer starting_point(Show& show, const LayerTarget& target, double now) {
    if (const Layer* present = show.find(target.id)) return *present;
    const auto leaving = std::ranges::find(show.leaving, target.id,
                                           [](const LeavingLayer& l) { return l.layer.id; });
    Layer layer;
    if (leaving != show.leaving.end()) {
        layer = std::move(leaving->layer);
        show.leaving.erase(leaving);
        // The renderer may have let go of the layer, and with it of what has been fired.
        layer.forget_firings(now);
    } else {
        layer.properties = target.properties;
        layer.bindings = target.bindings;
        layer.properties[Property::Enabled] = false;
    }
    return layer;
}

/// By the id of each new layer that will be seen, the one that it replaces in the picture.
std::map<std::string, const Layer*> replaced_layers(const Show& show,
                                                    const std::vector<LayerTarget>& targets,
                                                    double now) {
    const std::vector<const Layer*> drawn = drawn_layers(show, now);
    const auto goes = [&](const Layer& layer) {
        return layer.weight() > 0 && std::ranges::count(targets, layer.id, &LayerTarget::id) == 0;
    };
    std::map<std::string, const Layer*> replaced;
    auto old = show.layers.begin();
    for (const LayerTarget& target : targets) {
        if (target.weight() == 0 || std::ranges::count(drawn, target.id, &Layer::id) > 0) continue;
        old = std::find_if(old, show.layers.end(), goes);
        if (old == show.layers.end()) break;
        replaced[target.id] = &*old++;
    }
    return replaced;
}

}  // namespace

void move_layer(Layer& layer, const LayerTarget& target, const Fade& fade, const Output& output,
                const Context& context) {
    const Span span{context.now, fade.seconds};
    const auto info = context.library.effect(target.effect);
    const bool switched = target.effect != layer.effect;

    if (target.weight() != layer.weight()) {
        layer.weight_glide =
            glide_from(layer.weight_glide.number_at(layer.weight(), context.now), span);
    }
    if (target.enabled() != layer.enabled())
        layer.enabled_glide =
            glide_from(layer.enabled_glide.number_at(layer.enabled(), context.now), span);
    if (target.properties.blend() != layer.properties.blend()) {
        // Turning back in mid-fade goes on from the same mixture.
        const bool back = target.properties.blend() == layer.earlier_blend;
        const double done = back ? 1 - layer.blend_span.progress(context.now) : 0;
        layer.earlier_blend = layer.properties.blend();
        layer.blend_span = {span.start - done * span.seconds, span.seconds};
    }
    if (switched) {
        switch_effect(layer, target.effect, context.now);
        begin_cross_fade(layer, span, fade.transition);
    } else if (info && begin_glides(layer, target, *info, span, output) && span.seconds > 0) {
        begin_cross_fade(layer, span, fade.transition);
    }

    begin_property_glides(layer, target.properties, span);
    begin_binding_fades(layer, target, span);
    if (info) start_videos(layer, target, *info, output.time_at(context.now));
    static_cast<LayerSettings&>(layer) = static_cast<const LayerSettings&>(target);
    std::erase_if(layer.values, [](const auto& entry) { return entry.second.empty(); });
    if (!info) return;
    match_motions(layer, *info, span, output);
    for (const auto& [id, integral] : target.integrals) {
        const ParamSpec* spec = info->param(id);
        if (!spec || spec->type != ParamType::Rate) continue;
        set_integral(layer.motions.at(id), integral, spec->period,
                     switched ? Span{context.now} : span, output.running_speed());
    }
}

void move_layers(Show& show, const std::vector<LayerTarget>& targets, const Fade& fade,
                 const Context& context) {
    std::map<std::string, const Layer*> replaced;
    if (fade.seconds > 0 && !fade.transition.empty())
        replaced = replaced_layers(show, targets, context.now);
    std::vector<Layer> layers;
    std::set<std::string> taken_over;
    for (const LayerTarget& target : targets) {
        const Layer* old = replaced[target.id];
        Layer& layer = layers.emplace_back(old ? *old : starting_point(show, target, context.now));
        // Even the same effect is to arrive as a new picture, and not glide.
        if (old) layer.effect.clear();
        move_layer(layer, target, fade, show.output, context);
        if (!old) continue;
        ++layer.instance;
        layer.cross_fade.from = *taken_over.insert(old->id).first;
    }
    for (std::size_t index = 0; index < show.layers.size(); ++index) {
        Layer& old = show.layers[index];
        if (std::ranges::count(targets, old.id, &LayerTarget::id) || taken_over.contains(old.id))
            continue;
        old.weight_glide = glide_from(old.weight_glide.number_at(old.weight(), context.now),
                                      {context.now, fade.seconds});
        old.enabled_glide = glide_from(old.enabled_glide.number_at(old.enabled(), context.now),
                                       old.weight_glide.span);
        old.properties[Property::Enabled] = false;
        if (old.binding("", "enabled")) old.bindings[""].erase("enabled");
        show.leaving.push_back({std::move(old), index});
    }
    show.layers = std::move(layers);
    std::erase_if(show.leaving, [&](const LeavingLayer& leaving) {
        return !leaving.layer.weight_glide.span.running(context.now);
    });
    while (show.leaving.size() > max_layers) {
        show.leaving.erase(show.leaving.begin());
    }
}

void restart_effect(Layer& layer, const Fade& fade, double now) {
    ++layer.instance;
    begin_cross_fade(layer, {now, fade.seconds}, fade.transition);
}

void set_value(Show& show, Layer& layer, const std::string& effect, const std::string& param,
               const Value& value, const Context& context) {
    LayerTarget target{layer};
    target.values[effect][param] = value;
    move_layer(layer, target, {}, show.output, context);
}

void move_output(Show& show, const OutputTarget& target, double fade_seconds, double now) {
    const Output before = show.output;
    Output& output = show.output;
    output.paused = target.paused.value_or(output.paused);
    output.speed = target.speed.value_or(output.speed);
    output.brightness = target.brightness.value_or(output.brightness);
    output.blackout = target.blackout.value_or(output.blackout);
    output.standby = output.standby && output.blackout;
    if (output.level() != before.level()) {
        output.level_glide = glide_from(before.level_at(now), {now, fade_seconds});
    }
    if (!target.time && output.running_speed() == before.running_speed()) return;

    show.tempo = show.tempo.at_rate(show.tempo.bpm, std::nullopt, before, now);
    if (target.time) show.tempo.beats = *target.time * show.tempo.bpm / 60;
    output.time = target.time.value_or(before.time_at(now));
    output.at = now;
    output.seeks += target.time.has_value();
    const auto follow_clock = [&](Layer& layer) {
        if (target.time) layer.starts.clear();
        for (auto& [id, motion] : layer.motions) {
            motion = motion.anchored(before.running_speed(), now);
            if (!target.time) continue;
            motion.integral = motion.rate * output.time;
            motion.offset = {};
        }
    };
    std::ranges::for_each(show.layers, follow_clock);
    std::ranges::for_each(show.leaving, follow_clock, &LeavingLayer::layer);
}

void follow_declarations(Show& show, const Context& context) {
    for (Layer& layer : show.layers) {
        if (const auto info = context.library.effect(layer.effect)) {
            match_motions(layer, *info, {context.now}, show.output);
        }
    }
}

}  // namespace vitrine

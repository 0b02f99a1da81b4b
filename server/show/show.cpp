#include "show/show.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/problem.hpp"
#include "show/flick.hpp"

namespace vitrine {

const Binding* LayerSettings::binding(const std::string& owner, const std::string& id) const {
    const auto of_owner = bindings.find(owner);
    if (of_owner == bindings.end()) return nullptr;
    const auto found = of_owner->second.find(id);
    return found == of_owner->second.end() ? nullptr : &found->second;
}

Tempo Tempo::at_rate(double new_bpm, std::optional<double> beat_instant, const Output& output,
                     double now) const {
    Tempo next{new_bpm, beats_at(output, now), now};
    if (beat_instant && output.running_speed() != 0)
        next.beats -= std::remainder(next.beats_at(output, *beat_instant), 1);
    return next;
}

const Layer* Show::find(std::string_view id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
}

const Layer& Show::layer(std::string_view id) const {
    if (const Layer* found = find(id)) return *found;
    std::vector<std::string_view> ids;
    for (const Layer& each : layers) {
        ids.emplace_back(each.id);
    }
    throw Problem(Cause::NotFound, fmt::format("there is no layer {}; the layers are: {}",
                                               quote(id), fmt::join(ids, ", ")));
}

Layer& Show::layer(std::string_view id) {
    return const_cast<Layer&>(std::as_const(*this).layer(id));
}

Show new_show(const std::string& effect, double now) {
    Show show;
    show.output.at = show.tempo.at = now;
    Layer& layer = show.layers.emplace_back();
    layer.id = "main";
    layer.effect = effect;
    return show;
}

Value setting(const LayerSettings& layer, const std::string& effect, const ParamSpec& spec) {
    const auto values = layer.values.find(effect);
    if (values == layer.values.end()) return spec.initial;
    const auto stored = values->second.find(spec.id);
    if (stored == values->second.end()) return spec.initial;
    return fit_value(spec, stored->second).value_or(spec.initial);
}

std::vector<LiveValue> values_at(const Layer& layer, const EffectInfo& info, const Output& output,
                                 double now) {
    std::vector<LiveValue> values;
    values.reserve(info.params.size());
    for (const ParamSpec& spec : info.params) {
        LiveValue live{setting(layer, layer.effect, spec)};
        if (const auto glide = layer.glides.find(spec.id); glide != layer.glides.end()) {
            // A reload in mid-glide may have changed the parameter's type.
            const Value from = fit_value(spec, glide->second.from).value_or(live.value);
            live.value = spec.type == ParamType::Rotation && glide->second.turn.size() == 3
                             ? coasting(glide->second, std::get<Numbers>(live.value), now)
                             : between(spec, from, live.value, glide->second.span.progress(now));
        }
        if (spec.type == ParamType::Rate) {
            const auto motion = layer.motions.find(spec.id);
            live.integral = motion == layer.motions.end()
                                ? std::get<double>(live.value) * output.time_at(now)
                                : motion->second.integral_at(output.running_speed(), now);
        } else if (spec.type == ParamType::Image) {
            const auto start = layer.starts.find(spec.id);
            live.integral = output.time_at(now) - (start == layer.starts.end() ? 0 : start->second);
        }
        values.push_back(std::move(live));
    }
    return values;
}

Properties properties_at(const Layer& layer, double now) {
    Properties properties = layer.properties;
    for (const auto& [id, glide] : layer.property_glides) {
        const ParamSpec& spec = *find_property(id);
        Value& value = properties.values.at(&spec - layer_properties().data());
        value = between(spec, glide.from, value, glide.span.progress(now));
    }
    return properties;
}

std::vector<const Layer*> drawn_layers(const Show& show, double now) {
    std::vector<const Layer*> layers;
    for (const Layer& layer : show.layers) {
        layers.push_back(&layer);
    }
    for (const LeavingLayer& leaving : show.leaving) {
        if (!leaving.layer.weight_glide.span.running(now)) continue;
        const auto index = static_cast<std::ptrdiff_t>(std::min(leaving.index, layers.size()));
        layers.insert(layers.begin() + index, &leaving.layer);
    }
    return layers;
}

bool gliding(const Show& show, double now) {
    const auto running = [now](const auto& glide) { return glide.second.span.running(now); };
    const auto moves = [&](const Layer* layer) {
        return layer->weight_glide.span.running(now) || layer->blend_span.running(now) ||
               std::ranges::any_of(layer->glides, running) ||
               std::ranges::any_of(layer->property_glides, running) ||
               std::ranges::any_of(layer->motions, [now](const auto& m) {
                   return m.second.offset.span.running(now);
               });
    };
    return show.output.level_glide.span.running(now) ||
           std::ranges::any_of(drawn_layers(show, now), moves);
}

}  // namespace vitrine

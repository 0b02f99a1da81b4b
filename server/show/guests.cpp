#include "show/guests.hpp"

namespace vitrine {
namespace {

std::optional<Value> stored_value(const Layer* layer, const std::string& effect,
                                  const std::string& param) {
    if (!layer || !layer->values.contains(effect) || !layer->values.at(effect).contains(param)) {
        return std::nullopt;
    }
    return layer->values.at(effect).at(param);
}

}  // namespace

void GuestTraces::note(const Show& before, const Show& after, double now) {
    for (const Layer& changed : after.layers) {
        const Layer* old = before.find(changed.id);
        if (!old) continue;
        const auto cover = [&](const std::string& effect, const std::string& param) {
            Covered covered{stored_value(old, effect, param)};
            if (const auto motion = old->motions.find(param); motion != old->motions.end())
                covered.integral = motion->second.integral_at(before.output.running_speed(), now);
            covered_.try_emplace({changed.id, effect, param}, std::move(covered));
        };
        for (const Layer* side : {old, &changed}) {
            for (const auto& [effect, values] : side->values) {
                for (const auto& [param, value] : values) {
                    if (stored_value(old, effect, param) != stored_value(&changed, effect, param))
                        cover(effect, param);
                }
            }
        }
        // A reset turns a stopped spin back to its start, though no value changes.
        for (const auto& [param, motion] : old->motions) {
            if (changed.motions.contains(param) && changed.motions.at(param) != motion)
                cover(changed.effect, param);
        }
    }
}

void GuestTraces::note_press(const Show& show, bool by_guest, const Library& library) {
    const Layer* layer = show.find(show.pointer.layer);
    const auto info = layer ? library.effect(layer->effect) : nullptr;
    painted_.erase(show.pointer.layer);
    if (by_guest && info && info->stateful && info->uses_pointer) painted_[layer->id] = info->id;
}

void GuestTraces::forget(const Show& before, const Show& after) {
    std::erase_if(painted_, [&](const auto& entry) {
        const Layer* layer = after.find(entry.first);
        return !layer || layer->effect != entry.second;
    });
    std::erase_if(covered_, [&](const auto& entry) {
        const auto& [layer, effect, param] = entry.first;
        return !after.find(layer) || stored_value(before.find(layer), effect, param) !=
                                         stored_value(after.find(layer), effect, param);
    });
}

void GuestTraces::undo(Show& show, const Fade& fade, const Context& context) const {
    for (Layer& layer : show.layers) {
        LayerTarget target{layer};
        for (const auto& [key, covered] : covered_) {
            const auto& [id, effect, param] = key;
            if (id != layer.id) continue;
            target.values[effect].erase(param);
            if (covered.value) target.values[effect][param] = *covered.value;
            // What stood still, by its rate or in a pause, goes back to where it stood.
            const auto info = context.library.effect(effect);
            const ParamSpec* spec = info && effect == layer.effect ? info->param(param) : nullptr;
            if (spec && spec->type == ParamType::Rate &&
                (show.output.running_speed() == 0 ||
                 setting(target, effect, *spec) == Value(0.0))) {
                target.integrals[param] = covered.integral;
            }
        }
        move_layer(layer, target, fade, show.output, context);
        if (painted_.contains(layer.id)) restart_effect(layer, fade, context.now);
    }
}

}  // namespace vitrine

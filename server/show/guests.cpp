#include "show/guests.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "show/views.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_guest_controls = 1000;

std::optional<Value> stored_value(const Layer* layer, const std::string& effect,
                                  const std::string& param) {
    if (!layer || !layer->values.contains(effect) || !layer->values.at(effect).contains(param)) {
        return std::nullopt;
    }
    return layer->values.at(effect).at(param);
}

/// Doubles each brace that is not doubled yet, so a text that comes back is left as it is.
std::string with_braces_doubled(std::string_view text) {
    std::string doubled;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        doubled += letter;
        if (letter != '{' && letter != '}') continue;
        doubled += letter;
        if (text.substr(at + 1).starts_with(letter)) ++at;
    }
    return doubled;
}

}  // namespace

GuestRights parse_guest_rights(const Json& json) {
    expect_object(json, "the guests' rights", {"pointer", "idle_seconds", "controls", "layers"});
    GuestRights rights;
    if (const Json* v = member(json, "pointer")) rights.pointer = read_bool(*v, "pointer");
    if (const Json* v = member(json, "idle_seconds")) {
        rights.idle_seconds = read_number(*v, "idle_seconds", 1, 86400);
    }
    const Json controls = json.value("controls", Json::array());
    if (!controls.is_array() || controls.size() > max_guest_controls) {
        refuse("controls", fmt::format("a list of at most {} controls", max_guest_controls),
               controls);
    }
    for (std::size_t i = 0; i < controls.size(); ++i) {
        const std::string field = fmt::format("controls[{}]", i);
        expect_object(controls[i], field, {"effect", "param"});
        rights.controls.emplace(
            read_string(required(controls[i], field, "effect"), field + ".effect"),
            read_string(required(controls[i], field, "param"), field + ".param"));
    }
    return rights;
}

Json guest_rights_json(const GuestRights& rights) {
    Json controls = Json::array();
    for (const auto& [effect, param] : rights.controls) {
        controls.push_back({{"effect", effect}, {"param", param}});
    }
    return {{"pointer", rights.pointer},
            {"idle_seconds", plain_number(rights.idle_seconds)},
            {"controls", std::move(controls)}};
}

Json guest_layers_json(const GuestRights& rights, const Show& show, const Library& library) {
    Json layers = Json::array();
    for (const Layer& layer : show.layers) {
        if (!layer.enabled() || !library.can_show(layer.effect)) continue;
        EffectInfo open = *library.effect(layer.effect);
        std::erase_if(open.params, [&](const ParamSpec& spec) {
            return !rights.controls.contains({layer.effect, spec.id});
        });
        if (open.params.empty()) continue;
        layers.push_back({{"id", layer.id},
                          {"effect", layer.effect},
                          {"name", open.name},
                          {"params", params_json(open)}});
    }
    return layers;
}

void require_open_controls(const GuestRights& rights, const Layer& layer, const Json& body) {
    const Json* params = body.is_object() && body.size() == 1 ? member(body, "params") : nullptr;
    if (!params || !params->is_object()) {
        throw Problem(Cause::Forbidden, "a guest may send a layer nothing but {\"params\": {...}}");
    }
    for (const auto& item : params->items()) {
        if (!layer.enabled() || !rights.controls.contains({layer.effect, item.key()})) {
            throw Problem(Cause::Forbidden,
                          fmt::format("the control {} is not open to guests", quote(item.key())));
        }
        const auto* text = item.value().get_ptr<const std::string*>();
        if (text && (text->starts_with(source_prefix) || *text == guest_qr_image)) {
            throw Problem(Cause::Forbidden,
                          "a guest may not show a live source or the guests' code");
        }
    }
}

Json without_placeholders(Json body, const Layer& layer, const Library& library) {
    const auto info = library.effect(layer.effect);
    for (const auto& [id, value] : body.at("params").items()) {
        const ParamSpec* spec = info ? info->param(id) : nullptr;
        // What is not declared just now may be a template when its effect is back.
        if (value.is_string() && (!spec || spec->role == ParamRole::Template)) {
            value = with_braces_doubled(value.get_ref<const std::string&>());
        }
    }
    return body;
}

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

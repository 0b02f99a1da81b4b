#include "show/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "show/layer_bindings.hpp"
#include "show/views.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_layer_id = 64;
constexpr std::size_t max_remembered_effects = 4096;

/// PATCH leaves out what stays as it is; PUT leaves out what goes back to its default.
enum class Verb { Patch, Put };

struct LayerRequest {
    LayerTarget target;
    std::vector<std::string> triggers;
};

void expect_layer_keys(const Json& body, std::string_view field) {
    expect_layer_object(body, field,
                        {"id", "effect", "params", "remembered", "bindings", "remembered_bindings",
                         "index", "fade", "transition", "showing"});
}

bool asks_toggle(const ParamSpec& spec, const Json& given) {
    return spec.type == ParamType::Bool && given == "toggle";
}

void read_properties(Properties& target, const Json& body, const Properties& before,
                     const std::string& prefix) {
    Json given = Json::object();
    for (std::size_t i = 0; i < property_count; ++i) {
        const ParamSpec& spec = layer_properties()[i];
        if (const Json* value = member(body, spec.id.c_str()))
            given[spec.id] =
                asks_toggle(spec, *value) ? Json(!std::get<bool>(before.values[i])) : *value;
    }
    target.read(given, prefix);
}

/// As `read_output`, with "toggle" for a switch.
OutputTarget read_output_request(Json body, const Output& before) {
    if (body.value("paused", Json()) == "toggle") body["paused"] = !before.paused;
    if (body.value("blackout", Json()) == "toggle") body["blackout"] = !before.blackout;
    return read_output(body);
}

void read_params(LayerRequest& request, const Json& params, const LayerSettings& before, Verb verb,
                 const std::string& prefix, Context& context) {
    if (!params.is_object()) refuse(prefix + "params", "an object", params);
    if (params.empty()) return;
    LayerTarget& target = request.target;
    const auto info = context.library.effect(target.effect);
    if (!info) {
        throw Problem(Cause::Conflict, fmt::format("{}params cannot be set while the effect {} is "
                                                   "not available",
                                                   prefix, quote(target.effect)));
    }
    Values& values = target.values[target.effect];
    for (const auto& item : params.items()) {
        const ParamSpec& spec = require_param(*info, item.key());
        if (item.value().is_null()) {
            values.erase(spec.id);
            if (spec.type == ParamType::Rate) target.integrals[spec.id] = 0;
            continue;
        }
        const std::string field = fmt::format("{}params.{}", prefix, spec.id);
        const Value value = asks_toggle(spec, item.value())
                                ? Value(!std::get<bool>(setting(before, target.effect, spec)))
                                : read_value(spec, item.value(), field);
        if (spec.type == ParamType::Trigger) {
            if (std::get<bool>(value)) request.triggers.push_back(spec.id);
            continue;
        }
        if (spec.type == ParamType::Image && verb == Verb::Patch) target.restarts.insert(spec.id);
        if (value == setting(before, target.effect, spec)) {
            // Putting back what was read must not turn a default into a stored value.
            const auto old = before.values.find(target.effect);
            const bool stored = old != before.values.end() && old->second.contains(spec.id);
            if (verb == Verb::Put) {
                if (stored) values[spec.id] = old->second.at(spec.id);
                continue;
            }
        } else if (spec.names_image()) {
            context.library.require_image(std::get<std::string>(value), spec.type, field);
        }
        values[spec.id] = value;
    }
}

/// Whether they came as "params" or as "remembered".
void require_good_texts(const LayerSettings& target, const LayerSettings& before,
                        const std::string& prefix, const Library& library) {
    const auto info = library.effect(target.effect);
    if (!info || !info->validates) return;
    for (const ParamSpec& spec : info->params) {
        if (spec.type != ParamType::Text) continue;
        const Value text = setting(target, target.effect, spec);
        if (text == spec.initial || text == setting(before, target.effect, spec)) continue;
        const std::string wrong =
            library.text_problem({target.effect, spec.id, std::get<std::string>(text)});
        if (!wrong.empty())
            throw Problem(Cause::WrongValue,
                          fmt::format("{}params.{}: {}", prefix, spec.id, wrong));
    }
}

LayerRequest read_layer(const Json& body, const LayerSettings& before, Verb verb,
                        const std::string& prefix, Context& context) {
    LayerRequest request{{verb == Verb::Patch ? before : LayerSettings{before.id, before.effect}}};
    LayerTarget& target = request.target;
    if (const Json* effect = member(body, "effect")) {
        target.effect = read_string(*effect, prefix + "effect");
    }
    if (target.effect != before.effect || target.effect.empty()) {
        context.library.require_effect(target.effect, prefix + "effect");
        context.new_effects.insert(target.effect);
    }
    read_properties(target.properties, body, before.properties, prefix);
    if (verb == Verb::Put && !member(body, "remembered_bindings")) {
        target.bindings = before.bindings;
        target.bindings.erase("");
        target.bindings.erase(target.effect);
    }
    read_bindings(target, body, prefix, before, &context.library);
    if (verb == Verb::Put && !member(body, "remembered")) {
        target.values =
            remembered_values(before, context.library.effect(target.effect).get(), target.effect);
    } else if (member(body, "remembered")) {
        read_remembered(target, body, prefix);
    }
    if (const Json* params = member(body, "params")) {
        read_params(request, *params, before, verb, prefix, context);
    }
    require_good_texts(target, before, prefix, context.library);
    return request;
}

void fire(Show& show, const LayerRequest& request) {
    for (const std::string& trigger : request.triggers) {
        ++show.layer(request.target.id).fired[trigger];
    }
}

std::vector<LayerTarget> targets_without(const Show& show, const std::string& id) {
    std::vector<LayerTarget> targets;
    for (const Layer& layer : show.layers) {
        if (layer.id != id) targets.push_back({layer});
    }
    return targets;
}

/// Sets one layer, present or new, at `index` unless the body names another place.
void place_layer(Show& show, const LayerSettings& before, std::ptrdiff_t index, const Json& body,
                 Context& context) {
    const LayerRequest request = read_layer(body, before, Verb::Patch, "", context);
    std::vector<LayerTarget> targets = targets_without(show, before.id);
    if (const Json* place = member(body, "index")) {
        index = read_int(*place, "index", 0, static_cast<int>(targets.size()));
    }
    targets.insert(targets.begin() + index, request.target);
    move_layers(show, targets, read_fade(body, context), context);
    fire(show, request);
}

}  // namespace

const ParamSpec& require_param(const EffectInfo& info, const std::string& id) {
    if (const ParamSpec* spec = info.param(id)) return *spec;
    std::vector<std::string_view> ids;
    for (const ParamSpec& spec : info.params) {
        ids.emplace_back(spec.id);
    }
    throw Problem(Cause::WrongValue,
                  fmt::format("the effect {} has no parameter {}; its parameters are: {}",
                              quote(info.id), quote(id), fmt::join(ids, ", ")));
}

Fade read_fade(const Json& body, Context& context) {
    Fade fade;
    if (const Json* seconds = member(body, "fade")) {
        fade.seconds = read_number(*seconds, "fade", 0, max_fade_seconds);
    }
    if (const Json* id = member(body, "transition"); id && !id->is_null()) {
        fade.transition = read_string(*id, "transition");
        context.library.require_effect(fade.transition, "transition");
        const auto info = context.library.effect(fade.transition);
        if (!info || info->kind != EffectKind::Transition) {
            refuse("transition", "an effect of the kind \"transition\"", *id);
        }
        context.new_effects.insert(fade.transition);
    }
    return fade;
}

std::string read_layer_id(const Json& json, const std::string& field) {
    const std::string& id = read_string(json, field);
    if (id.empty() || id.size() > max_layer_id ||
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos) {
        refuse(field, fmt::format("1 to {} of a-z, 0-9, '_' and '-'", max_layer_id), json);
    }
    return id;
}

Values read_unchecked_values(const Json& json, const std::string& field) {
    if (!json.is_object()) refuse(field, "an object", json);
    Values values;
    for (const auto& item : json.items()) {
        values[item.key()] = read_unchecked_value(item.value(), field + "." + item.key());
    }
    return values;
}

void read_remembered(LayerSettings& layer, const Json& body, const std::string& field) {
    const Json* remembered = member(body, "remembered");
    if (!remembered) return;
    if (!remembered->is_object()) refuse(field + "remembered", "an object", *remembered);
    for (const auto& item : remembered->items()) {
        if (item.value().is_null()) {
            layer.values.erase(item.key());
            continue;
        }
        Values values = read_unchecked_values(item.value(), field + "remembered." + item.key());
        if (item.key() == layer.effect) values.merge(layer.values[item.key()]);
        layer.values[item.key()] = std::move(values);
    }
    if (layer.values.size() > max_remembered_effects) {
        throw Problem(Cause::WrongValue, fmt::format("{}remembered may hold at most {} effects",
                                                     field, max_remembered_effects));
    }
}

void expect_layers(const Json& layers) {
    if (!layers.is_array() || layers.empty() || layers.size() > max_layers) {
        refuse("layers", fmt::format("a list of 1 to {} layers", max_layers), layers);
    }
    std::set<std::string> ids;
    for (const Json& layer : layers) {
        const std::string field = fmt::format("layers[{}]", ids.size());
        if (!layer.is_object()) refuse(field, "an object", layer);
        required(layer, field, "effect");
        const Json& id = required(layer, field, "id");
        if (!ids.insert(read_layer_id(id, field + ".id")).second) {
            refuse(field + ".id", "different from the other layers'", id);
        }
    }
}

OutputTarget read_output(const Json& body) {
    OutputTarget target;
    if (const Json* v = member(body, "paused")) target.paused = read_bool(*v, "paused");
    if (const Json* v = member(body, "time")) target.time = read_number(*v, "time", 0, max_time);
    if (const Json* v = member(body, "speed"))
        target.speed = read_number(*v, "speed", 0, max_speed);
    if (const Json* v = member(body, "blackout")) target.blackout = read_bool(*v, "blackout");
    if (const Json* v = member(body, "brightness")) {
        target.brightness = read_number(*v, "brightness", 0, 1);
    }
    return target;
}

void patch_layer(Show& show, const std::string& id, const Json& body, Context& context) {
    const Layer& layer = show.layer(id);
    expect_layer_keys(body, "a layer");
    if (const Json* given = member(body, "id"); given && *given != id) {
        refuse("id", fmt::format("{}, since a layer keeps its id", quote(id)), *given);
    }
    place_layer(show, LayerSettings(layer), &layer - show.layers.data(), body, context);
}

std::string add_layer(Show& show, const Json& body, Context& context) {
    expect_layer_keys(body, "a layer");
    required(body, "a new layer", "effect");
    LayerSettings layer;
    if (const Json* id = member(body, "id")) layer.id = read_layer_id(*id, "id");
    if (show.find(layer.id)) {
        throw Problem(Cause::Conflict, "there is already a layer with the id " + quote(layer.id));
    }
    if (show.layers.size() == max_layers) {
        throw Problem(Cause::Conflict,
                      fmt::format("a show has at most {} layers; delete one first", max_layers));
    }
    for (int number = 2; layer.id.empty() || show.find(layer.id); ++number) {
        layer.id = fmt::format("layer-{}", number);
    }
    place_layer(show, layer, std::ssize(show.layers), body, context);
    return layer.id;
}

void remove_layer(Show& show, const std::string& id, double fade_seconds, Context& context) {
    const std::vector<LayerTarget> rest = targets_without(show, show.layer(id).id);
    if (rest.empty()) {
        throw Problem(Cause::Conflict, "the last layer cannot be deleted; disable it instead");
    }
    move_layers(show, rest, {fade_seconds}, context);
}

void patch_output(Show& show, const Json& body, Context& context) {
    expect_object(body, "the output",
                  {"paused", "time", "speed", "brightness", "blackout", "fade"});
    move_output(show, read_output_request(body, show.output), read_fade(body, context).seconds,
                context.now);
}

void replace_show(Show& show, const Json& body, Context& context) {
    expect_object(body, "the show", {"revision", "output", "layers", "fade", "transition"});
    const Fade fade = read_fade(body, context);
    if (const Json* output = member(body, "output")) {
        expect_object(*output, "output", {"paused", "time", "speed", "brightness", "blackout"});
        OutputTarget target = read_output_request(*output, show.output);
        target.time.reset();
        move_output(show, target, fade.seconds, context.now);
    }

    const Json& layers = required(body, "the show", "layers");
    expect_layers(layers);
    std::vector<LayerRequest> requests;
    std::vector<LayerTarget> targets;
    for (const Json& layer : layers) {
        const std::string field = fmt::format("layers[{}]", targets.size());
        expect_layer_object(
            layer, field,
            {"id", "effect", "params", "remembered", "bindings", "remembered_bindings", "showing"});
        const std::string id = layer.at("id");
        const Layer* present = show.find(id);
        requests.push_back(read_layer(layer, present ? LayerSettings(*present) : LayerSettings{id},
                                      Verb::Put, field + ".", context));
        targets.push_back(requests.back().target);
    }
    move_layers(show, targets, fade, context);
    for (const LayerRequest& request : requests) {
        fire(show, request);
    }
}

}  // namespace vitrine

#include "show/stored.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "show/commands.hpp"
#include "show/layer_bindings.hpp"
#include "show/views.hpp"

namespace vitrine {
namespace {

constexpr double max_integral = 1e18;

std::vector<LayerTarget> read_stored_layers(const Json& layers) {
    expect_layers(layers);
    std::vector<LayerTarget> targets;
    for (const Json& json : layers) {
        const std::string field = fmt::format("layers[{}]", targets.size());
        expect_layer_object(json, field,
                            {"id", "effect", "params", "remembered", "bindings",
                             "remembered_bindings", "integrals", "showing"});
        LayerTarget& target = targets.emplace_back();
        target.id = json.at("id");
        target.effect = read_string(json.at("effect"), field + ".effect");
        target.properties.read(json, field + ".");
        read_bindings(target, json, field + ".");
        if (const Json* params = member(json, "params")) {
            target.values[target.effect] = read_unchecked_values(*params, field + ".params");
        }
        read_remembered(target, json, field + ".");
        const Json integrals = json.value("integrals", Json::object());
        if (!integrals.is_object()) refuse(field + ".integrals", "an object", integrals);
        for (const auto& item : integrals.items()) {
            target.integrals[item.key()] = read_number(
                item.value(), field + ".integrals." + item.key(), -max_integral, max_integral);
        }
    }
    return targets;
}

/// Where a rate's integral will be once any fade has ended, if time stood still meanwhile.
double settled_integral(Motion motion, const Output& output, double now) {
    motion.offset = {};
    if (motion.rate == 0)
        now = std::max(now, motion.rate_glide.span.start + motion.rate_glide.span.seconds);
    return motion.integral_at(output.running_speed(), now);
}

void note_losses(LayerTarget& target, const Library& library, std::vector<std::string>& skipped) {
    const auto note = [&](const std::string& text) {
        skipped.push_back(fmt::format("layer {}: {}", quote(target.id), text));
    };
    try {
        library.require_effect(target.effect, "effect");
    } catch (const Problem& problem) {
        note(problem.what());
    }
    const auto info = library.effect(target.effect);
    if (!info) return;
    if (target.bindings.contains(target.effect)) {
        for (const auto& [id, binding] : target.bindings.at(target.effect)) {
            if (!info->param(id) || stops_of(binding, *info->param(id)).empty())
                note(fmt::format("{} of {} can no longer follow its binding", id, quote(info->id)));
        }
    }
    Values& values = target.values[target.effect];
    for (const auto& [id, value] : Values(values)) {
        const ParamSpec* spec = info->param(id);
        if (!spec) {
            note(fmt::format("{} no longer has the parameter {}", quote(info->id), quote(id)));
            continue;
        }
        const Value used = setting(target, target.effect, *spec);
        if (!is_allowed(*spec, value)) {
            note(fmt::format("{} cannot be {} any more, and is {}", id, excerpt(value_json(value)),
                             excerpt(value_json(used))));
        } else if (spec->type == ParamType::Text && info->validates && used != spec->initial) {
            const std::string wrong =
                library.text_problem({target.effect, id, std::get<std::string>(used)});
            if (wrong.empty()) continue;
            note(fmt::format("{} cannot be {}: {}", id, excerpt(value_json(value)), wrong));
            values.erase(id);
        } else if (spec->names_image() && used != spec->initial) {
            try {
                library.require_image(std::get<std::string>(used), spec->type, id);
            } catch (const Problem& problem) {
                note(problem.what());
            }
        }
    }
}

/// Takes out the recalled layers that the pinned ones leave no room for, and returns the pinned.
std::vector<LayerTarget> make_room_for_pinned(const Show& show, std::vector<LayerTarget>& recalled,
                                              std::vector<std::string>& skipped) {
    std::vector<LayerTarget> pinned;
    for (const Layer& layer : show.layers) {
        if (!layer.properties.is(Property::Pinned)) continue;
        pinned.push_back({layer});
        if (std::erase_if(recalled, [&](const LayerTarget& other) { return other.id == layer.id; }))
            skipped.push_back(fmt::format("layer {}: a pinned layer has that id", quote(layer.id)));
    }
    for (; recalled.size() + pinned.size() > max_layers; recalled.pop_back()) {
        skipped.push_back(
            fmt::format("layer {}: with the pinned ones there would be more than {} layers",
                        quote(recalled.back().id), max_layers));
    }
    return pinned;
}

/// A spin that goes on, in a fade, would lurch if it also had to reach the angle that was saved.
void keep_running_integrals(LayerTarget& target, const Library& library) {
    const auto info = library.effect(target.effect);
    std::erase_if(target.integrals, [&](const auto& entry) {
        const ParamSpec* spec = info ? info->param(entry.first) : nullptr;
        return spec && spec->type == ParamType::Rate &&
               (setting(target, target.effect, *spec) != Value(0.0) ||
                target.binding(target.effect, spec->id));
    });
}

}  // namespace

Json stored_show(const Show& show, double now) {
    Json document{{"output", output_json(show.output, now)}};
    const bool standing = show.output.running_speed() == 0;
    if (!standing) document["output"].erase("time");
    for (const Layer& layer : show.layers) {
        std::map<std::string, Values> others = layer.values;
        const auto own = others.extract(layer.effect);
        Json json = layer_json(layer, own ? own.mapped() : Values{}, others);
        layer.properties.drop_new_defaults(json);
        for (const auto& [id, motion] : layer.motions) {
            if (standing || motion.rate == 0)
                json["integrals"][id] = settled_integral(motion, show.output, now);
        }
        document["layers"].push_back(std::move(json));
    }
    return document;
}

Show show_from_stored(const Json& document, const Context& context) {
    expect_object(document, "the show", {"revision", "output", "layers"});
    Show show;
    show.output.at = show.tempo.at = context.now;
    if (const Json* output = member(document, "output")) {
        expect_object(*output, "output", {"paused", "time", "speed", "brightness", "blackout"});
        move_output(show, read_output(*output), 0, context.now);
    }
    move_layers(show, read_stored_layers(required(document, "the show", "layers")), {}, context);
    return show;
}

void restore_layers(Show& show, const Json& layers, Context& context) {
    const std::vector<LayerTarget> targets = read_stored_layers(layers);
    for (const LayerTarget& target : targets) {
        if (target.weight() > 0) context.new_effects.insert(target.effect);
    }
    move_layers(show, targets, {}, context);
}

Json make_preset(const Show& show, const Library& library, double now) {
    Json layers = Json::array();
    for (const Layer& layer : show.layers) {
        if (layer.properties.is(Property::Pinned)) continue;
        const auto info = library.effect(layer.effect);
        Values params = info ? settings_of(layer, *info) : Values{};
        params.merge(remembered_values(layer, info.get(), layer.effect)[layer.effect]);
        Json json = layer_json(layer, params, {});
        json.erase("remembered");
        json.erase("remembered_bindings");
        layer.properties.drop_new_defaults(json);
        for (const auto& [id, motion] : layer.motions) {
            json["integrals"][id] = settled_integral(motion, show.output, now);
        }
        layers.push_back(std::move(json));
    }
    if (layers.empty())
        throw Problem(Cause::Conflict, "every layer is pinned, and a preset leaves those out");
    return {{"layers", std::move(layers)}};
}

std::vector<LayerTarget> read_preset(const Json& document) {
    // What GET /show gives is a preset too.
    expect_object(document, "a preset", {"layers", "name", "output", "revision"});
    return read_stored_layers(required(document, "a preset", "layers"));
}

std::vector<std::string> recall_preset(Show& show, std::vector<LayerTarget> layers,
                                       const Fade& fade, const Context& context) {
    std::vector<std::string> skipped;
    const std::vector<LayerTarget> pinned = make_room_for_pinned(show, layers, skipped);
    for (LayerTarget& target : layers) {
        note_losses(target, context.library, skipped);
        // A file may be a whole show. No preset must outlast the next.
        target.properties[Property::Pinned] = false;
        if (const auto info = context.library.effect(target.effect)) {
            for (const ParamSpec& spec : info->params) {
                if (spec.type == ParamType::Image) target.restarts.insert(spec.id);
            }
        }
        const Layer* present = show.find(target.id);
        if (!present) continue;
        // What the layer remembers of other effects outlasts the recall.
        target.values.try_emplace(target.effect);
        target.values.merge(std::map(present->values));
        for (const auto& [effect, bindings] : present->bindings) {
            if (!effect.empty() && effect != target.effect)
                target.bindings.emplace(effect, bindings);
        }
        if (present->effect == target.effect && fade.seconds > 0 &&
            show.output.running_speed() != 0) {
            keep_running_integrals(target, context.library);
        }
    }
    layers.insert(layers.end(), pinned.begin(), pinned.end());
    move_layers(show, layers, fade, context);
    return skipped;
}

std::vector<ParamSpec> params_using(const LayerSettings& layer, const std::string& image,
                                    const Library& library) {
    const auto info = library.effect(layer.effect);
    std::vector<ParamSpec> params = info ? info->params : std::vector<ParamSpec>();
    std::erase_if(params, [&](const ParamSpec& spec) {
        return !spec.names_image() || setting(layer, layer.effect, spec) != Value(image);
    });
    return params;
}

}  // namespace vitrine

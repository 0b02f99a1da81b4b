#include "show/views.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "show/layer_bindings.hpp"

namespace vitrine {
namespace {

Json param_json(const ParamSpec& spec) {
    Json json{{"id", spec.id},
              {"label", spec.label},
              {"description", spec.description},
              {"type", type_name(spec.type)},
              {"default", value_json(spec.initial)}};
    if (spec.bounded && std::holds_alternative<double>(spec.initial)) {
        json["min"] = plain_number(spec.min[0]);
        json["max"] = plain_number(spec.max[0]);
    } else if (spec.bounded && spec.type == ParamType::Point) {
        json["min"] = value_json(Numbers{spec.min[0], spec.min[1]});
        json["max"] = value_json(Numbers{spec.max[0], spec.max[1]});
    }
    if (spec.step > 0) json["step"] = plain_number(spec.step);
    if (!spec.unit.empty()) json["unit"] = spec.unit;
    if (!spec.group.empty()) json["group"] = spec.group;
    if (spec.role != ParamRole::None) json["role"] = role_name(spec.role);
    for (const ChoiceOption& option : spec.options) {
        json["options"].push_back({{"value", option.value}, {"label", option.label}});
    }
    return json;
}

}  // namespace

std::string_view kind_name(EffectKind kind) {
    constexpr std::array names{"generator", "filter", "transition"};
    return names.at(static_cast<std::size_t>(kind));
}

Json params_json(const EffectInfo& info) {
    Json params = Json::array();
    for (const ParamSpec& spec : info.params) {
        params.push_back(param_json(spec));
    }
    return params;
}

std::string shown_effect(const Layer& layer, const Library& library) {
    if (library.can_show(layer.effect)) return layer.effect;
    for (const std::string& id : layer.earlier) {
        if (library.can_show(id)) return id;
    }
    return library.last_resort();
}

std::map<std::string, Values> remembered_values(const LayerSettings& layer, const EffectInfo* info,
                                                const std::string& effect) {
    std::map<std::string, Values> remembered = layer.values;
    if (!info) return remembered;
    std::erase_if(remembered[effect], [&](const auto& entry) {
        const ParamSpec* spec = info->param(entry.first);
        return spec && fit_value(*spec, entry.second) == entry.second;
    });
    if (remembered[effect].empty()) remembered.erase(effect);
    return remembered;
}

Values settings_of(const LayerSettings& layer, const EffectInfo& info) {
    Values values;
    for (const ParamSpec& spec : info.params) {
        if (spec.type != ParamType::Trigger) values[spec.id] = setting(layer, info.id, spec);
    }
    return values;
}

Json values_json(const Values& values) {
    Json json = Json::object();
    for (const auto& [id, value] : values) {
        json[id] = value_json(value);
    }
    return json;
}

Json layer_json(const LayerSettings& layer, const Values& params,
                const std::map<std::string, Values>& remembered) {
    Json json = Json::object();
    json["id"] = layer.id;
    json["effect"] = layer.effect;
    json["params"] = values_json(params);
    layer.properties.write(json);
    write_bindings(layer, json);
    json["remembered"] = Json::object();
    for (const auto& [effect, values] : remembered) {
        json["remembered"][effect] = values_json(values);
    }
    return json;
}

Json layer_json(const Layer& layer, const Library& library) {
    const auto info = library.effect(layer.effect);
    Json json = layer_json(layer, info ? settings_of(layer, *info) : Values{},
                           remembered_values(layer, info.get(), layer.effect));
    json.emplace("bindings", Json::object());
    const std::string showing = shown_effect(layer, library);
    json["showing"] = text_or_null(showing);
    return json;
}

Json output_json(const Output& output, double now) {
    // The clock may run past its limit, but what is written here must be accepted when read.
    return {{"paused", output.paused},
            {"time", plain_number(std::min(output.time_at(now), max_time))},
            {"speed", plain_number(output.speed)},
            {"brightness", plain_number(output.brightness)},
            {"blackout", output.blackout}};
}

Json show_json(const Show& show, const Library& library, double now) {
    Json json{{"revision", show.revision}, {"output", output_json(show.output, now)}};
    for (const Layer& layer : show.layers) {
        json["layers"].push_back(layer_json(layer, library));
    }
    return json;
}

}  // namespace vitrine

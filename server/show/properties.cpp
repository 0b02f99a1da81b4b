#include "show/properties.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "show/show.hpp"

namespace vitrine {
namespace {

std::vector<ChoiceOption> blend_options() {
    std::vector<ChoiceOption> options;
    options.reserve(blend_names.size());
    for (const std::string_view name : blend_names) {
        options.push_back({std::string(name), label_from_id(name)});
    }
    return options;
}

}  // namespace

const std::array<ParamSpec, property_count>& layer_properties() {
    static const std::array<ParamSpec, property_count> specs{{
        {.id = "opacity", .type = ParamType::Float, .initial = 1.0},
        {.id = "blend",
         .type = ParamType::Choice,
         .initial = std::string("normal"),
         .options = blend_options()},
        {.id = "enabled", .type = ParamType::Bool, .initial = true},
        {.id = "rect",
         .type = ParamType::Rect,
         .initial = Numbers{0, 0, 1, 1},
         .min = {-4, 0.001},
         .max = {4, 4}},
        {.id = "angle",
         .type = ParamType::Float,
         .initial = 0.0,
         .min = {-3600, 0},
         .max = {3600, 0}},
        {.id = "pinned", .type = ParamType::Bool, .initial = false},
        {.id = "volume", .type = ParamType::Float, .initial = 1.0},
        {.id = "loop", .type = ParamType::Bool, .initial = true},
    }};
    return specs;
}

const ParamSpec* find_property(std::string_view id) {
    const auto* found = std::ranges::find(layer_properties(), id, &ParamSpec::id);
    return found == layer_properties().end() ? nullptr : found;
}

const std::array<ParamSpec, 5>& output_properties() {
    static const std::array<ParamSpec, 5> specs{{
        {.id = "paused", .type = ParamType::Bool, .initial = false},
        {.id = "time", .type = ParamType::Float, .initial = 0.0, .max = {max_time, 0}},
        {.id = "speed", .type = ParamType::Float, .initial = 1.0, .max = {max_speed, 0}},
        {.id = "brightness", .type = ParamType::Float, .initial = 1.0},
        {.id = "blackout", .type = ParamType::Bool, .initial = false},
    }};
    return specs;
}

Properties::Properties() {
    std::ranges::transform(layer_properties(), values.begin(), &ParamSpec::initial);
}

Blend Properties::blend() const {
    const auto& name = std::get<std::string>((*this)[Property::Blend]);
    return static_cast<Blend>(std::ranges::find(blend_names, name) - blend_names.begin());
}

void Properties::read(const Json& object, const std::string& prefix) {
    for (std::size_t i = 0; i < property_count; ++i) {
        const ParamSpec& spec = layer_properties()[i];
        if (const Json* given = member(object, spec.id.c_str()))
            values[i] = read_value(spec, *given, prefix + spec.id);
    }
}

void Properties::write(Json& object) const {
    for (std::size_t i = 0; i < property_count; ++i) {
        object[layer_properties()[i].id] = value_json(values[i]);
    }
}

void Properties::drop_new_defaults(Json& object) const {
    for (auto i = static_cast<std::size_t>(Property::Rect); i < property_count; ++i) {
        const ParamSpec& spec = layer_properties()[i];
        if (values[i] == spec.initial) object.erase(spec.id);
    }
}

void expect_layer_object(const Json& json, std::string_view field,
                         std::vector<std::string_view> others) {
    for (const ParamSpec& spec : layer_properties()) {
        others.emplace_back(spec.id);
    }
    expect_object(json, field, others);
}

}  // namespace vitrine

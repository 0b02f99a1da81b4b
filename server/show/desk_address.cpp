#include "show/desk_address.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>

#include "base/problem.hpp"
#include "show/commands.hpp"

namespace vitrine {
namespace {

/// One value as itself, several as a list.
Json desk_json(const std::vector<DeskValue>& values) {
    Json list = Json::array();
    for (const DeskValue& value : values) {
        std::visit([&](const auto& each) { list.push_back(each); }, value);
    }
    return list.size() == 1 ? list[0] : list;
}

Json as_switch(const Json& json) {
    return json.is_number() ? Json(std::round(json.get<double>()) != 0) : json;
}

Json from_normalized(const ParamSpec& spec, const Json& json) {
    const auto share = [&](const Json& number) {
        return read_number(number, "a normalized value", 0, 1);
    };
    const auto along = [&](std::size_t axis, const Json& number) {
        return std::lerp(spec.min.at(axis), spec.max.at(axis), share(number));
    };
    if (spec.type == ParamType::Choice) {
        const auto index =
            static_cast<std::size_t>(share(json) * static_cast<double>(spec.options.size()));
        return spec.options[std::min(index, spec.options.size() - 1)].value;
    }
    if (spec.type == ParamType::Point && json.is_array() && json.size() == 2) {
        return {along(0, json[0]), along(1, json[1])};
    }
    return std::holds_alternative<double>(spec.initial) ? Json(along(0, json)) : json;
}

Json param_value(const ParamSpec& spec, const std::vector<DeskValue>& values, bool normalized) {
    if (spec.type == ParamType::Trigger) return !is_release(values);
    Json json = normalized ? from_normalized(spec, desk_json(values)) : desk_json(values);
    if (spec.type == ParamType::Bool) return as_switch(json);
    if (!json.is_number()) return json;
    const double whole = std::round(json.get<double>());
    if (spec.type == ParamType::Choice && whole >= 0 &&
        whole < static_cast<double>(spec.options.size())) {
        return spec.options[static_cast<std::size_t>(whole)].value;
    }
    return spec.type == ParamType::Int ? Json(whole) : json;
}

}  // namespace

bool is_release(const std::vector<DeskValue>& values) {
    return values.size() == 1 && (values[0] == DeskValue(0.0) || values[0] == DeskValue(false));
}

std::vector<std::string> address_steps(const std::string& address) {
    std::vector<std::string> steps;
    std::istringstream stream(address);
    for (std::string step; std::getline(stream, step, '/');) {
        if (!step.empty()) steps.push_back(step);
    }
    return steps;
}

void apply_address(Show& show, const std::string& address, const std::vector<DeskValue>& values,
                   Context& context) {
    const std::vector<std::string> path = address_steps(address);
    const Json given = desk_json(values);
    if (path.size() == 2 && path[0] == "output" && path[1] != "fade") {
        const bool is_switch = path[1] == "paused" || path[1] == "blackout";
        return patch_output(show, {{path[1], is_switch ? as_switch(given) : given}}, context);
    }

    const bool of_layer = path.size() >= 3 && path[0] == "layers";
    if (of_layer && path.size() == 3 && path[2] == "effect") {
        // An effect's name may be followed by a fade.
        return patch_layer(show, path[1],
                           values.size() == 2 ? Json{{"effect", given[0]}, {"fade", given[1]}}
                                              : Json{{"effect", given}},
                           context);
    }
    if (const ParamSpec* spec = of_layer && path.size() == 3 ? find_property(path[2]) : nullptr)
        return patch_layer(show, path[1], {{spec->id, param_value(*spec, values, false)}}, context);

    const bool normalized = path.size() == 5 && path[4] == "normalized";
    if (of_layer && path[2] == "params" && (path.size() == 4 || normalized)) {
        const std::string& effect = show.layer(path[1]).effect;
        context.library.require_effect(effect, "the layer's effect");
        const auto info = context.library.effect(effect);
        const Json value = param_value(require_param(*info, path[3]), values, normalized);
        return patch_layer(show, path[1], {{"params", {{path[3], value}}}}, context);
    }
    throw Problem(Cause::NotFound,
                  "there is no such address; there are /layers/ID/params/PARAM[/normalized], "
                  "/layers/ID/effect, /layers/ID/PROPERTY (such as opacity), /output/FIELD, "
                  "/presets/recall, "
                  "and /playlist/next and previous");
}

}  // namespace vitrine

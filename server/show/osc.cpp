#include "show/osc.hpp"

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
Json osc_json(const std::vector<OscValue>& values) {
    Json list = Json::array();
    for (const OscValue& value : values) {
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

Json param_value(const ParamSpec& spec, const std::vector<OscValue>& values, bool normalized) {
    if (spec.type == ParamType::Trigger) return !is_release(values);
    Json json = normalized ? from_normalized(spec, osc_json(values)) : osc_json(values);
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

bool is_release(const std::vector<OscValue>& values) {
    return values.size() == 1 && (values[0] == OscValue(0.0) || values[0] == OscValue(false));
}

void apply_osc(Show& show, const std::string& address, const std::vector<OscValue>& values,
               Context& context) {
    std::vector<std::string> path;
    std::istringstream stream(address);
    for (std::string step; std::getline(stream, step, '/');) {
        if (!step.empty()) path.push_back(step);
    }
    const auto one_of = [](const std::string& word, std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, word) > 0;
    };
    const auto field_body = [&](const std::string& field) {
        const bool is_switch = one_of(field, {"paused", "blackout", "enabled"});
        return Json{{field, is_switch ? as_switch(osc_json(values)) : osc_json(values)}};
    };

    if (path.size() == 2 && path[0] == "output" && path[1] != "fade") {
        return patch_output(show, field_body(path[1]), context);
    }
    const bool of_layer = path.size() >= 3 && path[0] == "layers";
    if (of_layer && path.size() == 3 &&
        one_of(path[2], {"opacity", "blend", "enabled", "effect"})) {
        // An effect's name may be followed by a fade.
        const bool fades = path[2] == "effect" && values.size() == 2;
        const Json list = osc_json(values);
        return patch_layer(
            show, path[1],
            fades ? Json{{"effect", list[0]}, {"fade", list[1]}} : field_body(path[2]), context);
    }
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
                  "/layers/ID/opacity, blend, enabled and effect, /output/FIELD, /presets/recall, "
                  "and /playlist/next and previous");
}

}  // namespace vitrine

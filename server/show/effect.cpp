#include "show/effect.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>

#include "base/problem.hpp"
#include "base/text.hpp"

namespace vitrine {
namespace {

bool is_identifier(std::string_view id) {
    const auto fits = [](unsigned char c) { return std::isalnum(c) || c == '_'; };
    return !id.empty() && !std::isdigit(static_cast<unsigned char>(id[0])) &&
           std::ranges::all_of(id, fits);
}

ParamType type_for(ParamRole role) {
    constexpr std::array types{ParamType::Rotation, ParamType::Float, ParamType::Point,
                               ParamType::Int, ParamType::Text};
    return types.at(static_cast<std::size_t>(role) - 1);
}

void complete_param(ParamSpec& spec) {
    const std::string field = "parameter " + quote(spec.id);
    const auto require = [&](bool holds, std::string_view rule) {
        if (!holds) throw Problem(Cause::WrongValue, fmt::format("{}: {}", field, rule));
    };
    require(is_identifier(spec.id), "an id is letters, digits and '_', not starting with a digit");
    for (std::size_t axis = 0; axis < 2; ++axis) {
        require(std::isfinite(spec.min[axis]) && std::isfinite(spec.max[axis]) &&
                    spec.min[axis] <= spec.max[axis],
                "min and max must be finite, and min no more than max");
    }
    require(std::isfinite(spec.step + spec.period) && spec.step >= 0 && spec.period >= 0,
            "step and period must be finite and not negative");
    if (spec.type == ParamType::Int) {
        require(spec.min[0] == std::round(spec.min[0]) && spec.max[0] == std::round(spec.max[0]),
                "an int's min and max must be whole");
    }
    if (spec.role != ParamRole::None) {
        require(spec.type == type_for(spec.role),
                fmt::format("the role {} is for a {}", role_name(spec.role),
                            type_name(type_for(spec.role))));
    }
    require(spec.type != ParamType::Choice || !spec.options.empty(), "a choice needs options");
    std::set<std::string> values;
    for (ChoiceOption& option : spec.options) {
        require(values.insert(option.value).second, "two options are " + quote(option.value));
        if (option.label.empty()) option.label = label_from_id(option.value);
    }
    if (spec.label.empty()) spec.label = label_from_id(spec.id);
    spec.initial = read_value(spec, value_json(spec.initial), "the default of " + field);
}

}  // namespace

const ParamSpec* EffectInfo::param(std::string_view param_id) const {
    const auto found = std::ranges::find(params, param_id, &ParamSpec::id);
    return found == params.end() ? nullptr : &*found;
}

const ParamSpec* EffectInfo::with_role(ParamRole role) const {
    const auto found = std::ranges::find(params, role, &ParamSpec::role);
    return found == params.end() ? nullptr : &*found;
}

bool EffectInfo::takes_pointer() const {
    return uses_pointer || all_pointers || std::ranges::any_of(params, &ParamSpec::follows_pointer);
}

void complete(EffectInfo& info) {
    if (info.params.size() > max_params) {
        throw Problem(Cause::WrongValue, fmt::format("it has {} parameters; the limit is {}",
                                                     info.params.size(), max_params));
    }
    if (info.name.empty()) info.name = label_from_id(info.id);
    std::set<std::string> ids;
    for (ParamSpec& spec : info.params) {
        complete_param(spec);
        if (!ids.insert(spec.id).second) {
            throw Problem(Cause::WrongValue, "two parameters have the id " + quote(spec.id));
        }
        if (info.kind == EffectKind::Generator && spec.type == ParamType::Image &&
            std::get<std::string>(spec.initial) == below_image) {
            info.kind = EffectKind::Filter;
        }
    }
    const auto has = [&](std::string_view id, ParamType type) {
        return info.param(id) && info.param(id)->type == type;
    };
    if (info.kind == EffectKind::Transition &&
        !(has(transition_start, ParamType::Image) && has(transition_end, ParamType::Image) &&
          has(transition_progress, ParamType::Float))) {
        throw Problem(
            Cause::WrongValue,
            "a transition needs the images startImage and endImage and the float progress");
    }
}

bool is_native_path(std::string_view path) {
    return has_extension(path, ".so");
}

bool is_shader_path(std::string_view path) {
    return has_extension(path, ".fs") || has_extension(path, ".isf") ||
           has_extension(path, ".frag") || has_extension(path, ".glsl") || is_export_path(path);
}

bool is_export_path(std::string_view path) {
    return has_extension(path, ".json");
}

}  // namespace vitrine

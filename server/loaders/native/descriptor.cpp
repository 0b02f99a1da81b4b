#include "loaders/native/descriptor.hpp"

#include <fmt/format.h>
#include <vitrine/pointers.h>

#include <algorithm>
#include <cctype>
#include <cstring>

#include "base/problem.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_id_bytes = 64;
constexpr std::size_t max_options = 1024;

void require(bool holds, const std::string& otherwise) {
    if (!holds) throw Problem(Cause::WrongValue, otherwise);
}

std::string text(const char* given) {
    return given ? given : "";
}

/// Element `index` of an array whose structs may be shorter or longer than ours.
template <class Struct>
Struct element(const Struct* array, std::size_t stride, std::size_t index) {
    Struct copy{};
    std::memcpy(&copy, reinterpret_cast<const char*>(array) + index * stride,
                std::min(stride, sizeof copy));
    return copy;
}

Value default_of(const vitrine_param& param, const ParamSpec& spec) {
    switch (spec.type) {
        case ParamType::Bool: return param.number[0] != 0;
        case ParamType::Trigger: return false;
        case ParamType::Point: return Numbers(param.number, param.number + 2);
        case ParamType::Color:
        case ParamType::Rotation: return Numbers(param.number, param.number + 4);
        case ParamType::Choice:
            return param.text || spec.options.empty() ? text(param.text) : spec.options[0].value;
        case ParamType::Image: return std::string(param.text ? param.text : "tiles");
        case ParamType::Environment: return std::string(param.text ? param.text : "sky");
        case ParamType::Text: return text(param.text);
        default: return param.number[0];
    }
}

ParamSpec describe_param(const vitrine_param& param) {
    ParamSpec spec;
    spec.id = text(param.id);
    require(param.type >= VITRINE_PARAM_FLOAT && param.type <= VITRINE_PARAM_TRIGGER,
            fmt::format("parameter {} has the type {}, which this version of Vitrine does not know",
                        quote(spec.id), param.type));
    spec.type = static_cast<ParamType>(param.type);
    if (param.role <= VITRINE_ROLE_TEMPLATE) spec.role = static_cast<ParamRole>(param.role);
    spec.min = {param.min[0], param.min[1]};
    spec.max = {param.max[0], param.max[1]};
    spec.step = param.step;
    spec.period = param.period;
    spec.label = text(param.label);
    spec.description = text(param.description);
    spec.group = text(param.group);
    spec.unit = text(param.unit);
    require(param.option_count == 0 || (param.options && param.option_count <= max_options &&
                                        param.option_stride >= sizeof(const char*)),
            fmt::format("parameter {} needs `options` and `option_stride`, and may have at most {} "
                        "options",
                        quote(spec.id), max_options));
    for (std::size_t i = 0; i < param.option_count; ++i) {
        const vitrine_option option = element(param.options, param.option_stride, i);
        spec.options.push_back({text(option.value), text(option.label)});
    }
    spec.initial = default_of(param, spec);
    return spec;
}

}  // namespace

vitrine_effect read_descriptor(const vitrine_effect* exported) {
    require(exported, "vitrine_effect_entry returned NULL");
    require(exported->abi_version == VITRINE_ABI_VERSION,
            fmt::format("it was built for plugin ABI version {}, and this Vitrine has version {}; "
                        "build it again with this Vitrine's SDK",
                        exported->abi_version, VITRINE_ABI_VERSION));
    const vitrine_effect effect = element(exported, exported->size, 0);
    require(effect.create && effect.destroy && effect.render,
            "its descriptor needs `size`, `create`, `destroy` and `render`");
    return effect;
}

EffectInfo describe(const vitrine_effect& effect) {
    EffectInfo info;
    info.id = text(effect.id);
    const auto fits = [](unsigned char c) { return std::isalnum(c) || c == '-' || c == '_'; };
    require(
        !info.id.empty() && info.id.size() <= max_id_bytes && std::ranges::all_of(info.id, fits),
        fmt::format("its id {} must be 1 to {} letters, digits, '-' and '_'", quote(info.id),
                    max_id_bytes));
    require(
        effect.kind <= VITRINE_KIND_TRANSITION,
        fmt::format("its kind is {}, which this version of Vitrine does not know", effect.kind));
    info.name = text(effect.name);
    info.description = text(effect.description);
    info.kind = static_cast<EffectKind>(effect.kind);
    info.native = true;
    info.stateful = effect.flags & VITRINE_EFFECT_STATEFUL;
    info.uses_pointer = effect.flags & VITRINE_EFFECT_POINTER;
    info.all_pointers = effect.flags & VITRINE_EFFECT_ALL_POINTERS;
    info.covers = effect.flags & VITRINE_EFFECT_COVERS;
    info.validates = effect.validate != nullptr;
    require(effect.param_count <= max_params,
            fmt::format("it has {} parameters; the limit is {}", effect.param_count, max_params));
    require(effect.param_count == 0 ||
                (effect.params && effect.param_stride >= offsetof(vitrine_param, step)),
            "its descriptor counts parameters, and so needs `params` and `param_stride`");
    for (std::size_t i = 0; i < effect.param_count; ++i) {
        info.params.push_back(describe_param(element(effect.params, effect.param_stride, i)));
    }
    complete(info);
    return info;
}

}  // namespace vitrine

#include "show/wire.hpp"

#include <nlohmann/json.hpp>

#include "base/problem.hpp"

template <>
struct nlohmann::adl_serializer<vitrine::Value> {
    static void to_json(json& out, const vitrine::Value& value) {
        out = vitrine::value_json(value);
    }
    static void from_json(const json& in, vitrine::Value& value) {
        value = vitrine::read_unchecked_value(in, "a value");
    }
};

namespace vitrine {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Span, start, seconds)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Glide, from, span, turn)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Motion, integral, at, rate, rate_glide, offset, settings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Binding, signal, wave, period, in_beats, from, to, smooth)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BindingFade, earlier, span)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Tempo, bpm, beats, at)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Speakers, device, volume)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CrossFade, serial, span, transition, from)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Properties, values)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Layer, id, effect, values, properties, bindings, binding_fades,
                                   enabled_glide, property_glides, starts, glides, motions, fired,
                                   fired_since, weight_glide, earlier_blend, blend_span, cross_fade,
                                   instance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(LeavingLayer, layer, index)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Output, paused, speed, time, at, seeks, brightness, blackout,
                                   standby, level_glide)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pointer, x, y, present, down, presses, layer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Touch, serial, layer, start, at, down)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Show, revision, output, layers, leaving, pointer, touches, tempo,
                                   speakers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ChoiceOption, value, label)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ParamSpec, id, type, initial, min, max, bounded, step, period,
                                   role, options, label, description, group, unit)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EffectInfo, id, name, description, kind, categories, params,
                                   author, license, notices, native, stateful, uses_pointer, covers,
                                   validates, all_pointers)

Json to_wire(const Show& show) {
    return show;
}

Json to_wire(const EffectInfo& info) {
    return info;
}

Show show_from_wire(const Json& json) {
    return json.get<Show>();
}

EffectInfo effect_from_wire(const Json& json) {
    auto info = json.get<EffectInfo>();
    bool known = info.kind >= EffectKind::Generator && info.kind <= EffectKind::Transition;
    for (const ParamSpec& spec : info.params) {
        known = known && spec.type >= ParamType::Float && spec.type <= ParamType::Trigger &&
                spec.role >= ParamRole::None && spec.role <= ParamRole::Template;
    }
    if (!known) throw Problem(Cause::Malformed, "the effect's description is damaged");
    complete(info);
    return info;
}

}  // namespace vitrine

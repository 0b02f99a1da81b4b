#include "show/desk_control.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "show/commands.hpp"

namespace vitrine {
namespace {

using DeskValues = std::vector<DeskValue>;

struct Control {
    ParamSpec spec;
    Value value;
    std::optional<std::size_t> component;
};

std::vector<std::string_view> component_names(ParamType type) {
    switch (type) {
        case ParamType::Color: return {"r", "g", "b", "a"};
        case ParamType::Point: return {"x", "y"};
        case ParamType::Rotation: return {"x", "y", "z", "w"};
        case ParamType::Rect: return {"x", "y", "width", "height"};
        default: return {};
    }
}

/// The ends of a fader for a number, or for one component.
std::pair<double, double> fader_range(const ParamSpec& spec, std::size_t component) {
    if (spec.type == ParamType::Color) return {0, 1};
    if (spec.type == ParamType::Rotation) return {-1, 1};
    const std::size_t axis = spec.type == ParamType::Rect ? component / 2 : component;
    return {spec.min.at(axis), spec.max.at(axis)};
}

double fader_share(const ParamSpec& spec, std::size_t component, double number) {
    const auto [min, max] = fader_range(spec, component);
    return max > min ? std::clamp((number - min) / (max - min), 0.0, 1.0) : 0;
}

bool is_knob(const ParamSpec& spec) {
    return (spec.type == ParamType::Float || spec.type == ParamType::Rate) && spec.bounded;
}

const ParamSpec& require_knob(const EffectInfo& info, int number) {
    int count = 0;
    for (const ParamSpec& spec : info.params) {
        if (is_knob(spec) && ++count == number) return spec;
    }
    throw Problem(Cause::NotFound, fmt::format("the effect {} has no knob {}; it has {}",
                                               quote(info.id), number, count));
}

Value output_setting(const Output& output, const std::string& id) {
    if (id == "paused") return output.paused;
    if (id == "blackout") return output.blackout;
    if (id == "speed") return output.speed;
    return id == "brightness" ? output.brightness : output.time;
}

Control whole_control(const Show& show, const DeskAddress& address, const Library& library) {
    if (address.kind == DeskAddress::Kind::Output) {
        return {*std::ranges::find(output_properties(), address.name, &ParamSpec::id),
                output_setting(show.output, address.name)};
    }
    const Layer& layer = show.layer(address.layer);
    if (address.kind == DeskAddress::Kind::Property) {
        const ParamSpec* spec = find_property(address.name);
        return {*spec, layer.properties.values.at(spec - layer_properties().data())};
    }
    library.require_effect(layer.effect, "the layer's effect");
    const auto info = library.effect(layer.effect);
    const ParamSpec& spec = address.kind == DeskAddress::Kind::Knob
                                ? require_knob(*info, std::stoi(address.name))
                                : require_param(*info, address.name);
    return {spec, setting(layer, layer.effect, spec)};
}

Control find_control(const Show& show, const DeskAddress& address, const Library& library) {
    Control control = whole_control(show, address, library);
    if (address.toggle && control.spec.type != ParamType::Bool)
        throw Problem(Cause::NotFound, control.spec.id + " is no switch, and so has no /toggle");
    if (address.component.empty()) return control;
    const std::vector<std::string_view> names = component_names(control.spec.type);
    const auto found = std::ranges::find(names, address.component);
    if (found == names.end()) {
        throw Problem(
            Cause::NotFound,
            fmt::format("{} has no component {}{}{}", control.spec.id, quote(address.component),
                        names.empty() ? "" : "; it has ", fmt::join(names, ", ")));
    }
    control.component = found - names.begin();
    return control;
}

Json desk_json(const DeskValue& value) {
    return std::visit([](const auto& each) { return Json(each); }, value);
}

double read_share(const Json& json) {
    return read_number(json, "a normalized value", 0, 1);
}

double along_fader(const ParamSpec& spec, std::size_t component, const Json& share) {
    const auto [min, max] = fader_range(spec, component);
    return std::lerp(min, max, read_share(share));
}

/// For a colour, point, rotation or rectangle, or one component of it.
Json several_numbers(const Control& control, const DeskValues& values, bool normalized) {
    const ParamSpec& spec = control.spec;
    const std::size_t wanted = control.component ? 1 : component_names(spec.type).size();
    Numbers given;
    for (const DeskValue& value : values) {
        if (given.size() == wanted || !std::holds_alternative<double>(value)) break;
        given.push_back(std::get<double>(value));
    }
    if (given.empty() && control.component) refuse("a component", "a number", desk_json(values[0]));
    if (given.empty()) return desk_json(values[0]);

    const bool bytes = spec.type == ParamType::Color && std::ranges::max(given) > 1;
    // A whole quaternion has no range to spread over.
    const bool spread = normalized && (spec.type != ParamType::Rotation || control.component);
    for (std::size_t i = 0; i < given.size(); ++i) {
        if (bytes) given[i] = read_number(given[i], "a colour's component", 0, 255) / 255;
        if (spread) given[i] = along_fader(spec, control.component.value_or(i), given[i]);
    }
    if (!control.component) return given;
    Numbers whole = std::get<Numbers>(control.value);
    whole.at(*control.component) = given[0];
    return whole;
}

Json one_value(const ParamSpec& spec, Json json, bool normalized) {
    const auto options = static_cast<double>(spec.options.size());
    if (normalized && spec.type == ParamType::Choice)
        json = std::min(std::floor(read_share(json) * options), options - 1);
    if (normalized && std::holds_alternative<double>(spec.initial))
        json = along_fader(spec, 0, json);
    if (!json.is_number()) return json;
    const double whole = std::round(json.get<double>());
    if (spec.type == ParamType::Bool) return whole != 0;
    if (spec.type == ParamType::Choice && whole >= 0 && whole < options)
        return spec.options[static_cast<std::size_t>(whole)].value;
    return spec.type == ParamType::Int ? Json(whole) : json;
}

Json control_value(const Control& control, const DeskAddress& address, const DeskValues& values) {
    if (control.spec.type == ParamType::Trigger) return !is_release(values);
    if (address.toggle) return "toggle";
    if (values.empty()) throw Problem(Cause::WrongValue, control.spec.id + " needs a value");
    const bool normalized = address.normalized || address.kind == DeskAddress::Kind::Knob;
    return std::holds_alternative<Numbers>(control.value)
               ? several_numbers(control, values, normalized)
               : one_value(control.spec, desk_json(values[0]), normalized);
}

void switch_effect(Show& show, const std::string& layer, const DeskValues& values,
                   Context& context) {
    Json body{{"effect", values.empty() ? Json() : desk_json(values[0])}};
    if (values.size() > 1 && std::holds_alternative<double>(values[1]))
        body["fade"] = desk_json(values[1]);
    patch_layer(show, layer, body, context);
}

double option_index(const ParamSpec& spec, const Value& value) {
    const auto found =
        std::ranges::find(spec.options, std::get<std::string>(value), &ChoiceOption::value);
    return static_cast<double>(found - spec.options.begin());
}

void list_control(std::map<std::string, DeskValues>& all, const std::string& prefix,
                  const ParamSpec& spec, const Value& value) {
    if (spec.type == ParamType::Trigger) return;
    const std::string address = prefix + spec.id;
    const std::string normalized = address + "/normalized";
    if (const auto* on = std::get_if<bool>(&value)) {
        all[address] = {*on};
    } else if (const auto* number = std::get_if<double>(&value)) {
        all[address] = {*number};
        if (spec.bounded) all[normalized] = {fader_share(spec, 0, *number)};
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        all[address] = {*text};
        const double last = static_cast<double>(spec.options.size()) - 1;
        if (last > 0) all[normalized] = {option_index(spec, value) / last};
    } else {
        const std::vector<std::string_view> names = component_names(spec.type);
        const bool ranged =
            spec.bounded && (spec.type == ParamType::Point || spec.type == ParamType::Rect);
        for (std::size_t i = 0; i < names.size(); ++i) {
            const double part = std::get<Numbers>(value).at(i);
            const std::string component = fmt::format("{}/{}", address, names[i]);
            all[address].emplace_back(part);
            all[component] = {part};
            if (!ranged) continue;
            all[normalized].emplace_back(fader_share(spec, i, part));
            all[component + "/normalized"] = {fader_share(spec, i, part)};
        }
    }
}

}  // namespace

void apply_address(Show& show, const DeskAddress& address, const DeskValues& values,
                   Context& context) {
    using Kind = DeskAddress::Kind;
    if (address.kind == Kind::Effect) return switch_effect(show, address.layer, values, context);
    const Control control = find_control(show, address, context.library);
    if (address.toggle && is_release(values)) return;
    const Json body{{control.spec.id, control_value(control, address, values)}};
    if (address.kind == Kind::Output) return patch_output(show, body, context);
    patch_layer(show, address.layer, address.kind == Kind::Property ? body : Json{{"params", body}},
                context);
}

ControlState control_state(const Show& show, const DeskAddress& address, const Library& library) {
    using Kind = ControlState::Kind;
    if (address.kind == DeskAddress::Kind::Signal) return {Kind::Signal};
    if (!address.is_control()) return {Kind::Button};
    const auto [spec, value, component] = find_control(show, address, library);
    if (address.toggle || spec.type == ParamType::Trigger) return {Kind::Button};
    if (spec.type == ParamType::Bool) return {Kind::Switch};
    if (spec.type == ParamType::Choice) {
        const auto options = static_cast<double>(spec.options.size());
        const double index = option_index(spec, value);
        return {Kind::Fader, index / options, (index + 1) / options};
    }
    if (!component && !std::holds_alternative<double>(value)) {
        const std::vector<std::string_view> names = component_names(spec.type);
        throw Problem(Cause::WrongValue,
                      fmt::format("one number cannot set {}{}{}", spec.id,
                                  names.empty() ? "" : "; name one of its components: ",
                                  fmt::join(names, ", ")));
    }
    const double number =
        component ? std::get<Numbers>(value).at(*component) : std::get<double>(value);
    const double rounding = spec.type == ParamType::Int ? 0.5 : 0;
    return {Kind::Fader, fader_share(spec, component.value_or(0), number - rounding),
            fader_share(spec, component.value_or(0), number + rounding)};
}

std::map<std::string, DeskValues> desk_values(const Show& show, const Library& library) {
    std::map<std::string, DeskValues> all;
    for (const ParamSpec& spec : output_properties()) {
        if (spec.id != "time")
            list_control(all, "/output/", spec, output_setting(show.output, spec.id));
    }
    for (const Layer& layer : show.layers) {
        const std::string prefix = fmt::format("/layers/{}/", layer.id);
        all[prefix + "effect"] = {layer.effect};
        for (std::size_t i = 0; i < property_count; ++i) {
            list_control(all, prefix, layer_properties()[i], layer.properties.values[i]);
        }
        const auto info = library.effect(layer.effect);
        if (!info) continue;
        int knobs = 0;
        for (const ParamSpec& spec : info->params) {
            const Value value = setting(layer, layer.effect, spec);
            list_control(all, prefix + "params/", spec, value);
            if (!is_knob(spec)) continue;
            all[fmt::format("{}knobs/{}", prefix, ++knobs)] = {
                fader_share(spec, 0, std::get<double>(value))};
        }
    }
    return all;
}

}  // namespace vitrine

#include "show/guest_rights.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"
#include "show/views.hpp"

namespace vitrine {
namespace {

constexpr std::size_t max_guest_controls = 1000;
constexpr std::ptrdiff_t max_title_letters = 100;
constexpr std::ptrdiff_t max_prompt_letters = 500;
constexpr double max_zoom_factor = 100;

std::string read_page_text(const Json& json, const char* key, std::ptrdiff_t most) {
    const Json* given = member(json, key);
    if (!given) return {};
    const std::string& text = read_string(*given, key);
    const auto begins_letter = [](unsigned char byte) { return (byte & 0xc0) != 0x80; };
    if (std::ranges::count_if(text, begins_letter) > most)
        refuse(key, fmt::format("a text of at most {} characters", most), *given);
    return text;
}

std::array<double, 2> read_zoom(const Json& json) {
    if (!json.is_array() || json.size() != 2) refuse("zoom", "[min, max] or null", json);
    return {read_number(json[0], "zoom.min", 1 / max_zoom_factor, 1),
            read_number(json[1], "zoom.max", 1, max_zoom_factor)};
}

std::optional<Value> read_limit(const Json& control, const char* key, const std::string& field) {
    const Json* given = member(control, key);
    if (!given || given->is_null()) return std::nullopt;
    return read_unchecked_value(*given, field + '.' + key);
}

/// Empty for what is no number or point.
Numbers axes_of(const std::optional<Value>& limit) {
    if (limit && std::holds_alternative<double>(*limit)) return {std::get<double>(*limit)};
    return limit && std::holds_alternative<Numbers>(*limit) ? std::get<Numbers>(*limit) : Numbers{};
}

bool takes_limits(const ParamSpec& spec) {
    return spec.type == ParamType::Point || std::holds_alternative<double>(spec.initial);
}

/// The effect may have been reloaded with another range or type since the limits were set.
void narrow(ParamSpec& spec, const ControlLimits& limits) {
    if (!takes_limits(spec)) return;
    const Numbers min = axes_of(limits.min ? fit_value(spec, *limits.min) : std::nullopt);
    const Numbers max = axes_of(limits.max ? fit_value(spec, *limits.max) : std::nullopt);
    if (!spec.bounded && (min.empty() || max.empty())) return;
    spec.bounded = true;
    std::ranges::copy(min, spec.min.begin());
    std::ranges::copy(max, spec.max.begin());
    for (std::size_t axis = 0; axis < 2; ++axis) {
        spec.max.at(axis) = std::max(spec.min.at(axis), spec.max.at(axis));
    }
}

/// Doubles each brace that is not doubled yet, so a text that comes back is left as it is.
std::string with_braces_doubled(std::string_view text) {
    std::string doubled;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        doubled += letter;
        if (letter != '{' && letter != '}') continue;
        doubled += letter;
        if (text.substr(at + 1).starts_with(letter)) ++at;
    }
    return doubled;
}

void require_open_controls(const GuestRights& rights, const Layer& layer, const Json& body) {
    const Json* params = body.is_object() && body.size() == 1 ? member(body, "params") : nullptr;
    if (!params || !params->is_object()) {
        throw Problem(Cause::Forbidden, "a guest may send a layer nothing but {\"params\": {...}}");
    }
    for (const auto& item : params->items()) {
        if (!layer.enabled() || !rights.controls.contains({layer.effect, item.key()})) {
            throw Problem(Cause::Forbidden,
                          fmt::format("the control {} is not open to guests", quote(item.key())));
        }
        const auto* text = item.value().get_ptr<const std::string*>();
        if (text && (text->starts_with(source_prefix) || *text == guest_qr_image)) {
            throw Problem(Cause::Forbidden,
                          "a guest may not show a live source or the guests' code");
        }
    }
}

}  // namespace

GuestRights parse_guest_rights(const Json& json) {
    expect_object(json, "the guests' rights",
                  {"pointer", "idle_seconds", "controls", "layers", "title", "prompt", "zoom"});
    GuestRights rights;
    if (const Json* v = member(json, "pointer")) rights.pointer = read_bool(*v, "pointer");
    if (const Json* v = member(json, "idle_seconds")) {
        rights.idle_seconds = read_number(*v, "idle_seconds", 1, 86400);
    }
    rights.title = read_page_text(json, "title", max_title_letters);
    rights.prompt = read_page_text(json, "prompt", max_prompt_letters);
    if (const Json* v = member(json, "zoom"); v && !v->is_null()) rights.zoom = read_zoom(*v);
    const Json controls = json.value("controls", Json::array());
    if (!controls.is_array() || controls.size() > max_guest_controls) {
        refuse("controls", fmt::format("a list of at most {} controls", max_guest_controls),
               controls);
    }
    for (std::size_t i = 0; i < controls.size(); ++i) {
        const std::string field = fmt::format("controls[{}]", i);
        const Json& control = controls[i];
        expect_object(control, field, {"effect", "param", "min", "max"});
        const std::string& effect =
            read_string(required(control, field, "effect"), field + ".effect");
        const std::string& param = read_string(required(control, field, "param"), field + ".param");
        rights.controls[{effect, param}] = {read_limit(control, "min", field),
                                            read_limit(control, "max", field)};
    }
    return rights;
}

Json guest_rights_json(const GuestRights& rights) {
    Json controls = Json::array();
    for (const auto& [key, limits] : rights.controls) {
        Json control{{"effect", key.first}, {"param", key.second}};
        if (limits.min) control["min"] = value_json(*limits.min);
        if (limits.max) control["max"] = value_json(*limits.max);
        controls.push_back(std::move(control));
    }
    Json json{{"pointer", rights.pointer},
              {"idle_seconds", plain_number(rights.idle_seconds)},
              {"controls", std::move(controls)}};
    if (!rights.title.empty()) json["title"] = rights.title;
    if (!rights.prompt.empty()) json["prompt"] = rights.prompt;
    if (rights.zoom) json["zoom"] = value_json(Numbers(rights.zoom->begin(), rights.zoom->end()));
    return json;
}

void require_good_limits(const ControlLimits& limits, const ParamSpec& spec) {
    if (!limits.min && !limits.max) return;
    const std::string name = quote(spec.id);
    const auto wrong = [](const std::string& why) { throw Problem(Cause::WrongValue, why); };
    if (!takes_limits(spec))
        wrong(fmt::format("{} can have no min or max, since it is no number or point", name));
    if (!spec.bounded && !(limits.min && limits.max))
        wrong(fmt::format("{} has no range of its own, so it needs both min and max", name));
    if (limits.min) read_value(spec, value_json(*limits.min), "the min of " + name);
    if (limits.max) read_value(spec, value_json(*limits.max), "the max of " + name);
    if (limits.min && limits.max &&
        !std::ranges::equal(axes_of(limits.min), axes_of(limits.max), std::less_equal<>()))
        wrong(fmt::format("the min of {} is above its max", name));
}

ParamSpec GuestView::spec(const Layer& layer, const std::string& effect, ParamSpec declared) const {
    const Layer* owners = owners_show.find(layer.id);
    const Value value = setting(owners ? *owners : layer, effect, declared);
    if (const auto open = rights.controls.find({effect, declared.id});
        open != rights.controls.end())
        narrow(declared, open->second);
    if (declared.role == ParamRole::Zoom && rights.zoom) {
        // The parameter is a distance, so the largest zoom is its least value.
        const double distance = std::get<double>(value);
        const auto [nearest, farthest] =
            std::minmax({distance / (*rights.zoom)[1], distance / (*rights.zoom)[0]});
        narrow(declared, {nearest, farthest});
    }
    declared.initial = value;
    return declared;
}

Json guest_layers_json(const GuestView& view, const Library& library) {
    Json layers = Json::array();
    for (const Layer& layer : view.owners_show.layers) {
        if (!layer.enabled() || !library.can_show(layer.effect)) continue;
        EffectInfo open = *library.effect(layer.effect);
        std::erase_if(open.params, [&](const ParamSpec& spec) {
            return !view.rights.controls.contains({layer.effect, spec.id});
        });
        if (open.params.empty()) continue;
        for (ParamSpec& spec : open.params) {
            spec = view.spec(layer, layer.effect, spec);
        }
        layers.push_back({{"id", layer.id},
                          {"effect", layer.effect},
                          {"name", open.name},
                          {"params", params_json(open)}});
    }
    return layers;
}

Json guest_patch(Json body, const GuestView& view, const Layer& layer, const Library& library) {
    require_open_controls(view.rights, layer, body);
    const auto info = library.effect(layer.effect);
    for (const auto& [id, value] : body.at("params").items()) {
        const ParamSpec* spec = info ? info->param(id) : nullptr;
        if (spec && value.is_null()) {
            value = value_json(view.spec(layer, layer.effect, *spec).initial);
        } else if (spec && takes_limits(*spec)) {
            read_value(view.spec(layer, layer.effect, *spec), value, "params." + id);
        } else if (value.is_string() && (!spec || spec->role == ParamRole::Template)) {
            // What is not declared just now may be a template when its effect is back.
            value = with_braces_doubled(value.get_ref<const std::string&>());
        }
    }
    return body;
}

}  // namespace vitrine

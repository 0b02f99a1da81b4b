#include "fleet/wall/messages.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/problem.hpp"
#include "show/commands.hpp"
#include "show/touches.hpp"
#include "show/wire.hpp"

namespace vitrine {
namespace {

constexpr double max_instant = 1e11;

void require_sound(bool sound, std::string_view what) {
    if (!sound) throw Problem(Cause::WrongValue, fmt::format("the show has a bad {}", what));
}

void check_span(const Span& span) {
    require_sound(std::abs(span.start) <= max_instant && span.seconds >= 0 &&
                      span.seconds <= max_fade_seconds,
                  "fade");
}

void check_number_glide(const Glide& glide) {
    check_span(glide.span);
    require_sound(std::holds_alternative<double>(glide.from), "fade");
}

void check_sent_binding(const Binding& binding) {
    require_sound(binding.wave >= Wave::None && binding.wave <= Wave::Noise, "wave");
    read_binding(binding_json(binding), "a binding");
}

void check_sent_bindings(const Layer& layer) {
    for (const auto& [owner, bindings] : layer.bindings) {
        for (const auto& [id, binding] : bindings) {
            require_sound(!owner.empty() || find_property(id), "binding");
            check_sent_binding(binding);
        }
    }
    for (const auto& [owner, fades] : layer.binding_fades) {
        for (const auto& [id, fade] : fades) {
            check_span(fade.span);
            std::ranges::for_each(fade.earlier, check_sent_binding);
        }
    }
}

void check_sent_layer(const Layer& layer) {
    read_layer_id(layer.id, "a layer's id");
    for (std::size_t i = 0; i < property_count; ++i) {
        const ParamSpec& spec = layer_properties()[i];
        require_sound(fit_value(spec, layer.properties.values[i]) == layer.properties.values[i],
                      spec.id);
    }
    for (const auto& [id, glide] : layer.property_glides) {
        const ParamSpec* spec = find_property(id);
        require_sound(
            spec && glide.from.index() == spec->initial.index() && fit_value(*spec, glide.from),
            "fade");
        check_span(glide.span);
    }
    for (const auto& [id, glide] : layer.glides) {
        check_span(glide.span);
    }
    for (const auto& [id, motion] : layer.motions) {
        require_sound(std::abs(motion.at) <= max_instant, "rate");
        check_number_glide(motion.rate_glide);
        check_number_glide(motion.offset);
    }
    check_sent_bindings(layer);
    check_number_glide(layer.weight_glide);
    check_number_glide(layer.enabled_glide);
    check_span(layer.blend_span);
    check_span(layer.cross_fade.span);
    require_sound(static_cast<std::size_t>(layer.earlier_blend) < blend_names.size(), "blend");
}

void check_sent_show(const Show& show) {
    require_sound(
        !show.layers.empty() && std::max(show.layers.size(), show.leaving.size()) <= max_layers,
        "number of layers");
    std::set<std::string> ids;
    const auto check = [&](const Layer& layer) {
        require_sound(ids.insert(layer.id).second, "id, which two layers share");
        check_sent_layer(layer);
    };
    std::ranges::for_each(show.layers, check);
    std::ranges::for_each(show.leaving, check, &LeavingLayer::layer);

    require_sound(show.touches.size() <= max_touches, "number of touches");

    const Output& output = show.output;
    read_number(output.speed, "speed", 0, max_speed);
    read_number(output.brightness, "brightness", 0, 1);
    check_number_glide(output.level_glide);
    read_number(show.tempo.bpm, "bpm", 1, 1000);
    for (const double each : {output.time, output.at, show.tempo.beats, show.tempo.at,
                              show.pointer.x, show.pointer.y}) {
        require_sound(std::abs(each) <= max_instant * 10, "time or place");
    }
}

}  // namespace

std::string print_wall_message(Json message) {
    message["version"] = wall_version;
    return print_json(message);
}

Json parse_wall_message(std::string_view text) {
    Json message = parse_json(text);
    if (!message.is_object()) refuse("the message", "an object", message);
    const Json& version = required(message, "the message", "version");
    if (version == wall_version) return message;
    throw Problem(Cause::WrongValue,
                  fmt::format("it is of version {}, and this display reads version {}; install the "
                              "same release of Vitrine on all",
                              excerpt(version), wall_version));
}

double read_seconds(const Json& message, const char* key) {
    return read_number(required(message, "the message", key), key, -max_instant, max_instant);
}

Json show_message_json(const ShowMessage& message) {
    return {{"boot", message.boot},          {"serial", message.serial},
            {"epoch", message.epoch},        {"changed", message.changed},
            {"preset", message.show.preset}, {"show", to_wire(message.show)}};
}

ShowMessage read_show_message(const Json& json) {
    try {
        ShowMessage message{json.at("boot"), json.at("serial"), read_seconds(json, "epoch"),
                            read_seconds(json, "changed"), show_from_wire(json.at("show"))};
        message.show.preset = json.at("preset");
        check_sent_show(message.show);
        return message;
    } catch (const Json::exception& error) {
        throw Problem(Cause::Malformed, fmt::format("it is no show: {}", error.what()));
    }
}

}  // namespace vitrine

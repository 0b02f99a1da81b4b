#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "loaders/shader/automatic.hpp"
#include "loaders/shader/isf_header.hpp"
#include "loaders/shader/tokens.hpp"

namespace vitrine {
namespace {

/// Converters list every number of a range. So long a menu serves better as a number.
constexpr std::size_t max_menu_options = 256;
constexpr double default_audio_samples = 512;
constexpr double max_audio_samples = 8192;

/// One part of a list of numbers. A lone number stands for every part.
std::optional<double> number_part(const Json& input, const char* key, std::size_t index) {
    const Json* json = member(input, key);
    if (!json || !json->is_array()) return loose_number(json);
    return index < json->size() ? loose_number(&(*json)[index]) : std::nullopt;
}

/// Sets the range of one axis and returns its default. A range is widened to hold the default,
/// since that is the value with which the author saw the picture.
double read_axis(const Json& input, std::size_t axis, ParamSpec& param) {
    const std::optional<double> min = number_part(input, "MIN", axis);
    const std::optional<double> max = number_part(input, "MAX", axis);
    const std::optional<double> given = number_part(input, "DEFAULT", axis);
    if (!min || !max || *min == *max) {
        param.bounded = false;
        return given.value_or(min.value_or(0));
    }
    const double initial =
        given.value_or(param.type == ParamType::Float
                           ? *min / 2 + *max / 2
                           : std::clamp(0.0, std::min(*min, *max), std::max(*min, *max)));
    param.min[axis] = std::min({*min, *max, initial});
    param.max[axis] = std::max({*min, *max, initial});
    return initial;
}

void read_whole_number(const Json& input, ParamSpec& param) {
    param.type = ParamType::Int;
    param.initial = std::trunc(read_axis(input, 0, param));
    param.min[0] = std::trunc(param.min[0]);
    param.max[0] = std::trunc(param.max[0]);
}

/// Its integral wraps, as TIME does, so that a float still holds it after months.
void read_rate(const Json& input, ParamSpec& param) {
    param.type = ParamType::Rate;
    const double period = number_part(input, "PERIOD", 0).value_or(0);
    param.period = period > 0 ? period : shader_time_period;
}

/// Each option's value is its number as text, so that a preset outlives a change of label.
void read_menu(const Json& input, const Json& entries, ParamSpec& param, ShaderInput& feed) {
    const auto option = [&](double number, const std::string& label) {
        number = std::trunc(number);
        std::string value = print_json(plain_number(number));
        if (std::ranges::find(feed.menu, number) == feed.menu.end()) {
            feed.menu.push_back(number);
            param.options.push_back({value, label});
        }
        return value;
    };
    param.type = ParamType::Choice;
    const Json* labels = member(input, "LABELS");
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const bool labelled = labels && labels->is_array() && i < labels->size();
        option(number_part(input, "VALUES", i).value_or(static_cast<double>(i)),
               labelled ? loose_text(&(*labels)[i]) : "");
    }
    param.initial = option(number_part(input, "DEFAULT", 0).value_or(feed.menu.front()), "");
}

void read_long(const Json& input, ParamSpec& param, ShaderInput& feed) {
    for (const char* key : {"VALUES", "LABELS"}) {
        const Json* entries = member(input, key);
        if (!entries || !entries->is_array() || entries->empty()) continue;
        if (entries->size() <= max_menu_options) return read_menu(input, *entries, param, feed);
        break;
    }
    read_whole_number(input, param);
}

/// A point that stands for the mouse follows the pointer. The picture then spans the point's range,
/// or its own size in pixels where the point has none.
void read_point(const Json& input, ParamSpec& param, ShaderInput& feed, bool pointer_is_free) {
    param.type = ParamType::Point;
    const Numbers initial{read_axis(input, 0, param), read_axis(input, 1, param)};
    param.initial = initial;
    if (!pointer_is_free || !is_among(in_capitals(param.id), "MOUSE IMOUSE")) return;
    if (!param.bounded && initial != Numbers{0, 0}) return;

    feed.in_pixels = !param.bounded;
    if (param.bounded) {
        feed.from = param.min;
        feed.to = param.max;
    }
    const auto share = [&](std::size_t axis) {
        return (initial[axis] - feed.from[axis]) / (feed.to[axis] - feed.from[axis]);
    };
    param.initial = Numbers{share(0), 1 - share(1)};
    param.role = ParamRole::Pointer;
    param.bounded = true;
    param.min = {0, 0};
    param.max = {1, 1};
}

Numbers read_default_color(const Json& input) {
    Numbers color;
    for (std::size_t i = 0; i < 4; ++i) {
        color.push_back(std::clamp(number_part(input, "DEFAULT", i).value_or(i == 3), 0.0, 1.0));
    }
    return color;
}

}  // namespace

void add_isf_input(const Json& input, ShaderDeclaration& shader) {
    ParamSpec param;
    param.id = loose_text(&required(input, "each entry of INPUTS", "NAME"));
    std::erase(param.id, ' ');
    if (shader.info.param(param.id)) return;
    param.label = loose_text(member(input, "LABEL"));
    param.description = loose_text(member(input, "DESCRIPTION"));

    const Json& given_type = required(input, "the input " + quote(param.id), "TYPE");
    const std::string type = in_capitals(loose_text(&given_type));
    ShaderInput feed;
    if (type == "FLOAT") {
        feed.glsl_type = "float";
        param.initial = read_axis(input, 0, param);
        if (loose_bool(member(input, "RATE"))) read_rate(input, param);
    } else if (type == "LONG" || type == "INT") {
        feed.glsl_type = "int";
        read_long(input, param, feed);
    } else if (type == "BOOL" || type == "EVENT") {
        feed.glsl_type = "bool";
        param.type = type == "BOOL" ? ParamType::Bool : ParamType::Trigger;
        param.initial = type == "BOOL" && loose_bool(member(input, "DEFAULT"));
    } else if (type == "POINT2D") {
        feed.glsl_type = "vec2";
        read_point(input, param, feed, !shader.info.with_role(ParamRole::Pointer));
    } else if (type == "COLOR") {
        feed.glsl_type = "vec4";
        param.type = ParamType::Color;
        param.initial = read_default_color(input);
    } else if (type == "IMAGE") {
        feed.glsl_type = "sampler2D";
        param.type = ParamType::Image;
        param.initial = std::string(placeholder_image);
    } else if (type == "CUBE") {
        feed.glsl_type = "samplerCube";
        param.type = ParamType::Environment;
        param.initial = std::string(placeholder_environment);
    } else if (type == "AUDIO" || type == "AUDIOFFT") {
        const double samples = number_part(input, "MAX", 0).value_or(default_audio_samples);
        shader.audio.push_back({param.id, type == "AUDIOFFT",
                                static_cast<int>(std::clamp(samples, 1.0, max_audio_samples))});
        return;
    } else {
        refuse("the TYPE of the input " + quote(param.id),
               "event, bool, long, float, point2D, color, image, cube, audio or audioFFT",
               given_type);
    }
    shader.add(std::move(param), std::move(feed));
}

}  // namespace vitrine

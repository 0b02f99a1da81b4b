#include "loaders/shader/uniform_controls.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "loaders/shader/tokens.hpp"

namespace vitrine {
namespace {

double initial_part(const UniformControl& uniform, std::size_t index) {
    const Numbers& given = uniform.initial;
    if (given.size() == 1) return given[0];
    return index < given.size() ? given[index] : 0;
}

/// A range is widened to hold the default.
double set_axis(const UniformControl& uniform, std::size_t part, ParamSpec& param,
                std::size_t axis) {
    const auto fit = [&](double number) {
        return param.type == ParamType::Int ? std::trunc(number) : number;
    };
    const double initial = fit(initial_part(uniform, part));
    param.bounded = uniform.range.has_value();
    param.step = param.type == ParamType::Float ? std::abs(uniform.step) : 0;
    if (uniform.range) {
        const auto [from, to] = *uniform.range;
        param.min[axis] = std::min({fit(from), fit(to), initial});
        param.max[axis] = std::max({fit(from), fit(to), initial});
    }
    return initial;
}

void add_components(const UniformControl& uniform, ShaderDeclaration& shader) {
    for (std::size_t part = 0; part < static_cast<std::size_t>(uniform.type.back() - '0'); ++part) {
        ParamSpec param{.id = uniform.name + '_' + "xyzw"[part],
                        .type = uniform.type[0] == 'i' ? ParamType::Int : ParamType::Float};
        if (shader.info.param(param.id)) continue;
        param.initial = set_axis(uniform, part, param, 0);
        shader.add(std::move(param),
                   {.glsl_type = uniform.type, .vector = uniform.name, .component = part});
    }
}

bool is_color(const UniformControl& uniform) {
    return uniform.color && is_among(uniform.type, "vec3 vec4") &&
           std::ranges::all_of(uniform.initial, [](double part) { return part >= 0 && part <= 1; });
}

}  // namespace

bool add_control(const UniformControl& uniform, ShaderDeclaration& shader) {
    const std::string& type = uniform.type;
    if (shader.info.param(uniform.name) || shader.info.params.size() > max_params) return true;
    ParamSpec param{.id = uniform.name};
    if (type == "float" || type == "int") {
        param.type = type == "float" ? ParamType::Float : ParamType::Int;
        param.initial = set_axis(uniform, 0, param, 0);
    } else if (type == "bool") {
        param.type = ParamType::Bool;
        param.initial = initial_part(uniform, 0) != 0;
    } else if (type == "vec2") {
        param.type = ParamType::Point;
        param.initial = Numbers{set_axis(uniform, 0, param, 0), set_axis(uniform, 1, param, 1)};
    } else if (is_color(uniform)) {
        param.type = ParamType::Color;
        const bool has_alpha = type == "vec4" && !uniform.initial.empty();
        param.initial = Numbers{initial_part(uniform, 0), initial_part(uniform, 1),
                                initial_part(uniform, 2), has_alpha ? initial_part(uniform, 3) : 1};
    } else if (is_among(type, "vec3 vec4 ivec2 ivec3 ivec4")) {
        add_components(uniform, shader);
        return true;
    } else if (type == "sampler2D") {
        param.type = ParamType::Image;
        param.initial = std::string(placeholder_image);
    } else if (type == "samplerCube") {
        param.type = ParamType::Environment;
        param.initial = std::string(placeholder_environment);
    } else {
        return false;
    }
    if (uniform.name.starts_with("u_")) param.label = label_from_id(uniform.name.substr(2));
    shader.add(std::move(param), {.glsl_type = type});
    return true;
}

Numbers numbers_in(std::string_view text) {
    const auto in_word = [](unsigned char c) { return std::isalnum(c) || c == '_'; };
    Numbers numbers;
    for (const char* at = text.begin(); at < text.end() && numbers.size() < 4;) {
        if (std::isalpha(static_cast<unsigned char>(*at))) {
            const std::string_view word(at, std::find_if_not(at, text.end(), in_word));
            if (is_among(word, "true false")) numbers.push_back(word == "true");
            at = word.end();
            continue;
        }
        double number = 0;
        const auto [end, error] = std::from_chars(at, text.end(), number);
        if (error == std::errc() && std::isfinite(number)) numbers.push_back(number);
        at = std::max(end, at + 1);
    }
    return numbers;
}

}  // namespace vitrine

#include "show/param.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"

namespace vitrine {
namespace {

/// What a number with no declared range may be: it has to fit a shader's float or int.
constexpr double largest_unbounded = 2e9;

std::pair<double, double> range_of(const ParamSpec& spec, std::size_t axis) {
    if (!spec.bounded) return {-largest_unbounded, largest_unbounded};
    return {spec.min.at(axis), spec.max.at(axis)};
}

std::optional<Numbers> parse_hex_color(std::string_view text) {
    if ((text.size() != 7 && text.size() != 9) || text[0] != '#') return {};
    Numbers color;
    for (std::size_t at = 1; at < text.size(); at += 2) {
        unsigned byte = 0;
        const char* end = text.data() + at + 2;
        if (std::from_chars(text.data() + at, end, byte, 16).ptr != end) return {};
        color.push_back(byte / 255.0);
    }
    return color;
}

std::optional<Value> unit_quaternion(Numbers q) {
    // Scaling first keeps the squares of very large and very small numbers finite.
    const double largest = std::abs(
        *std::ranges::max_element(q, [](double a, double b) { return std::abs(a) < std::abs(b); }));
    if (largest == 0) return {};
    double squares = 0;
    for (const double part : q) {
        squares += (part / largest) * (part / largest);
    }
    // One that is already normal must read back unchanged.
    if (std::abs(std::sqrt(squares) * largest - 1) < 1e-12) return q;
    for (double& part : q) {
        part = part / largest / std::sqrt(squares);
    }
    return q;
}

enum class Outside { Refuse, Clamp };

std::optional<Value> normal_form(const ParamSpec& spec, const Value& value, Outside outside) {
    const auto bound = [outside](double& number, std::pair<double, double> range) {
        if (outside == Outside::Clamp) number = std::clamp(number, range.first, range.second);
        return number >= range.first && number <= range.second;
    };
    const auto* text = std::get_if<std::string>(&value);
    Numbers list = std::holds_alternative<Numbers>(value) ? std::get<Numbers>(value) : Numbers{};

    switch (spec.type) {
        case ParamType::Float:
        case ParamType::Rate:
        case ParamType::Int: {
            if (!std::holds_alternative<double>(value)) return {};
            double number = std::get<double>(value);
            if (spec.type == ParamType::Int && number != std::round(number)) {
                if (outside == Outside::Refuse) return {};
                number = std::round(number);
            }
            if (bound(number, range_of(spec, 0))) return number;
            return {};
        }
        case ParamType::Bool:
        case ParamType::Trigger:
            if (std::holds_alternative<bool>(value)) return value;
            return {};
        case ParamType::Choice:
            if (text && std::ranges::count(spec.options, *text, &ChoiceOption::value)) return value;
            return {};
        case ParamType::Color:
            if (text) list = parse_hex_color(*text).value_or(Numbers{});
            if (list.size() == 3) list.push_back(1);
            if (list.size() != 4) return {};
            for (double& channel : list) {
                if (!bound(channel, {0, 1})) return {};
            }
            return list;
        case ParamType::Point:
            if (list.size() != 2) return {};
            if (bound(list[0], range_of(spec, 0)) && bound(list[1], range_of(spec, 1))) return list;
            return {};
        case ParamType::Rect:
            if (list.size() != 4) return {};
            for (std::size_t i = 0; i < list.size(); ++i) {
                if (!bound(list[i], range_of(spec, i / 2))) return {};
            }
            return list;
        case ParamType::Rotation:
            if (list.size() == 4) return unit_quaternion(list);
            return {};
        case ParamType::Text:
        case ParamType::Image:
        case ParamType::Environment:
            if (text && text->size() <= max_text_bytes && text->find('\0') == text->npos) {
                return value;
            }
            return {};
    }
    return {};
}

std::string allowed_values(const ParamSpec& spec) {
    const auto range = [&](std::size_t axis) {
        return fmt::format("from {} to {}", range_of(spec, axis).first,
                           range_of(spec, axis).second);
    };
    switch (spec.type) {
        case ParamType::Float:
        case ParamType::Rate: return "a number " + range(0);
        case ParamType::Int: return "a whole number " + range(0);
        case ParamType::Bool: return "true or false";
        case ParamType::Trigger: return "true";
        case ParamType::Color:
            return R"([r, g, b, a] or [r, g, b] from 0 to 1, "#rrggbb" or "#rrggbbaa")";
        case ParamType::Point: return "[x, y] with x " + range(0) + " and y " + range(1);
        case ParamType::Rect:
            return "[x, y, width, height] with x and y " + range(0) + ", and the size " + range(1);
        case ParamType::Rotation: return "a quaternion [x, y, z, w] that is not all zeros";
        case ParamType::Text:
            return fmt::format("a text of at most {} bytes, with no NUL", max_text_bytes);
        case ParamType::Image:
        case ParamType::Environment: return "the name of an image";
        case ParamType::Choice: break;
    }
    std::vector<std::string> values;
    for (const ChoiceOption& option : spec.options) {
        values.push_back(quote(option.value));
    }
    return fmt::format("one of {}", fmt::join(values, ", "));
}

std::optional<Value> shape_of(const Json& json) {
    if (json.is_boolean()) return json.get<bool>();
    if (json.is_number()) return json.get<double>();
    if (json.is_string()) return json.get<std::string>();
    if (json.is_array() && json.size() <= 4 && std::ranges::all_of(json, &Json::is_number)) {
        return json.get<Numbers>();
    }
    return {};
}

}  // namespace

std::string_view type_name(ParamType type) {
    constexpr std::array names{"float",       "int",     "rate",     "bool", "choice",
                               "color",       "point",   "rotation", "text", "image",
                               "environment", "trigger", "rect"};
    return names.at(static_cast<std::size_t>(type) - 1);
}

std::string_view role_name(ParamRole role) {
    constexpr std::array names{"", "view", "zoom", "pointer", "selection", "template"};
    return names.at(static_cast<std::size_t>(role));
}

std::string label_from_id(std::string_view id) {
    std::string label;
    for (std::size_t i = 0; i < id.size(); ++i) {
        const auto at = [&](std::size_t index) {
            return index < id.size() ? static_cast<unsigned char>(id[index]) : 0;
        };
        const bool hump = i > 0 && std::islower(at(i - 1)) && std::isupper(at(i));
        if (hump) label += ' ';
        if (id[i] == '_' || id[i] == '-') {
            label += ' ';
        } else if (i == 0) {
            label += static_cast<char>(std::toupper(at(i)));
        } else {
            label +=
                hump && std::islower(at(i + 1)) ? static_cast<char>(std::tolower(at(i))) : id[i];
        }
    }
    return label;
}

Value read_value(const ParamSpec& spec, const Json& json, std::string_view field) {
    std::optional<Value> value = shape_of(json);
    if (value) value = normal_form(spec, *value, Outside::Refuse);
    if (!value) refuse(field, allowed_values(spec), json);
    return *value;
}

Value read_unchecked_value(const Json& json, std::string_view field) {
    const std::optional<Value> value = shape_of(json);
    if (!value) refuse(field, "a number, true or false, a string, or up to four numbers", json);
    return *value;
}

Json value_json(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag;
    if (const auto* number = std::get_if<double>(&value)) return plain_number(*number);
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    Json list = Json::array();
    for (const double number : std::get<Numbers>(value)) {
        list.push_back(plain_number(number));
    }
    return list;
}

std::optional<Value> fit_value(const ParamSpec& spec, const Value& stored) {
    return normal_form(spec, stored, Outside::Clamp);
}

bool is_allowed(const ParamSpec& spec, const Value& stored) {
    return normal_form(spec, stored, Outside::Refuse).has_value();
}

}  // namespace vitrine

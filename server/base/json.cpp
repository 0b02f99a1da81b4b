#include "base/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "base/problem.hpp"

namespace vitrine {
namespace {

/// The library's message without its "[json.exception.parse_error.101] " label.
std::string without_label(const Json::exception& error) {
    const std::string_view text = error.what();
    return std::string(text.substr(text.find("] ") + 2, 300));
}

}  // namespace

Json parse_json(std::string_view text) {
    const auto bound_depth = [](int depth, Json::parse_event_t, Json&) {
        if (depth > max_json_depth) {
            throw Problem(Cause::Malformed,
                          fmt::format("the JSON is nested deeper than {} levels", max_json_depth));
        }
        return true;
    };
    try {
        return Json::parse(text, bound_depth, true, true);
    } catch (const Json::out_of_range& error) {
        throw Problem(Cause::WrongValue, without_label(error));
    } catch (const Json::exception& error) {
        throw Problem(Cause::Malformed, "not valid JSON: " + without_label(error));
    }
}

std::string print_json(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string excerpt(const Json& json) {
    constexpr std::size_t longest = 120;
    const std::string text = print_json(json);
    return text.size() > longest ? text.substr(0, longest) + "..." : text;
}

std::string quote(std::string_view text) {
    return excerpt(Json(text));
}

void refuse(std::string_view field, std::string_view allowed, const Json& given) {
    throw Problem(Cause::WrongValue,
                  fmt::format("{} must be {}, not {}", field, allowed, excerpt(given)));
}

void expect_object(const Json& json, std::string_view field,
                   const std::vector<std::string_view>& keys) {
    if (!json.is_object()) refuse(field, "an object", json);
    for (const auto& item : json.items()) {
        if (std::ranges::find(keys, item.key()) == keys.end()) {
            throw Problem(Cause::WrongValue,
                          fmt::format("{} has no key {}; its keys are: {}", field,
                                      quote(item.key()), fmt::join(keys, ", ")));
        }
    }
}

const Json& required(const Json& object, std::string_view field, const char* key) {
    const Json* found = member(object, key);
    if (!found) throw Problem(Cause::WrongValue, fmt::format("{} needs \"{}\"", field, key));
    return *found;
}

const Json* member(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found == object.end() ? nullptr : &*found;
}

double read_number(const Json& json, std::string_view field, double min, double max) {
    if (!json.is_number() || !(json.get<double>() >= min && json.get<double>() <= max)) {
        refuse(field, fmt::format("a number from {} to {}", min, max), json);
    }
    return json.get<double>();
}

int read_int(const Json& json, std::string_view field, int min, int max) {
    const double number = json.is_number() ? json.get<double>() : NAN;
    if (!(number >= min && number <= max) || number != std::floor(number)) {
        refuse(field, fmt::format("a whole number from {} to {}", min, max), json);
    }
    return static_cast<int>(number);
}

bool read_bool(const Json& json, std::string_view field) {
    if (!json.is_boolean()) refuse(field, "true or false", json);
    return json.get<bool>();
}

const std::string& read_string(const Json& json, std::string_view field) {
    if (!json.is_string()) refuse(field, "a string", json);
    return json.get_ref<const std::string&>();
}

Json text_or_null(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json plain_number(double number) {
    constexpr double exact_below = 9e15;
    if (number == std::floor(number) && std::abs(number) < exact_below) {
        return static_cast<std::int64_t>(number);
    }
    return number;
}

void put_whole(Json& json, std::uint64_t bits, bool negative) {
    if (negative) {
        nlohmann::to_json(json, static_cast<std::int64_t>(bits));
    } else {
        nlohmann::to_json(json, bits);
    }
}

std::uint64_t take_whole(const Json& json) {
    if (json.is_number_float() && !(std::abs(json.get<double>()) < 0x1p63)) {
        refuse("a whole number", "of no more than 18 digits", json);
    }
    std::int64_t number = 0;
    nlohmann::from_json(json, number);
    return static_cast<std::uint64_t>(number);
}

}  // namespace vitrine

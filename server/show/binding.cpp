#include "show/binding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numbers>

#include "base/problem.hpp"
#include "show/glide.hpp"
#include "show/signals.hpp"

namespace vitrine {
namespace {

/// In the order of Wave, after None.
constexpr std::array<std::string_view, 5> wave_names{"sine", "triangle", "saw", "square", "noise"};
constexpr std::size_t max_stops = 64;

void read_wave(Binding& binding, const Json& json, const std::string& field) {
    const Json& wave = json.at("wave");
    const auto* name = std::ranges::find(wave_names, read_string(wave, field + ".wave"));
    if (name == wave_names.end())
        refuse(field + ".wave", fmt::format("one of {}", fmt::join(wave_names, ", ")), wave);
    binding.wave = static_cast<Wave>(name - wave_names.begin() + 1);
    binding.in_beats = json.contains("beats");
    if (binding.in_beats == json.contains("seconds"))
        throw Problem(Cause::WrongValue, field + R"( needs either "seconds" or "beats")");
    const char* unit = binding.in_beats ? "beats" : "seconds";
    binding.period = read_number(json.at(unit), field + '.' + unit, 0.01, 1e8);
}

std::vector<Value> whole_range(const ParamSpec& spec) {
    switch (spec.type) {
        case ParamType::Float:
        case ParamType::Int:
        case ParamType::Rate:
            return spec.bounded ? std::vector<Value>{spec.min[0], spec.max[0]}
                                : std::vector<Value>{0.0, 1.0};
        case ParamType::Point:
            return {Numbers{spec.min[0], spec.min[1]}, Numbers{spec.max[0], spec.max[1]}};
        case ParamType::Color: return {Numbers{0, 0, 0, 1}, Numbers{1, 1, 1, 1}};
        case ParamType::Bool:
        case ParamType::Trigger: return {false, true};
        default: break;
    }
    std::vector<Value> options;
    options.reserve(spec.options.size());
    for (const ChoiceOption& option : spec.options) {
        options.emplace_back(option.value);
    }
    return options;
}

bool can_follow(const ParamSpec& spec) {
    return spec.type != ParamType::Text && !spec.names_image();
}

/// SplitMix64's mixing, as a number from 0 to 1.
double noise_level(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return static_cast<double>((bits ^ (bits >> 31)) >> 11) / 0x1p53;
}

}  // namespace

Binding read_binding(const Json& json, const std::string& field) {
    Binding binding;
    if (json.is_object() && json.contains("wave")) {
        expect_object(json, field, {"wave", "seconds", "beats", "from", "to", "smooth"});
        read_wave(binding, json, field);
    } else {
        expect_object(json, field, {"signal", "wave", "from", "to", "smooth"});
        if (!json.contains("signal"))
            throw Problem(Cause::WrongValue, field + R"( needs "signal" or "wave")");
        binding.signal = read_string(json.at("signal"), field + ".signal");
        check_signal_name(binding.signal, field + ".signal");
    }
    if (const Json* from = member(json, "from")) {
        if (!from->is_array() || from->size() != 2 || (*from)[0] == (*from)[1])
            refuse(field + ".from", "two different numbers", *from);
        for (std::size_t i = 0; i < 2; ++i) {
            binding.from.at(i) = read_number((*from)[i], field + ".from", -1e300, 1e300);
        }
    }
    if (const Json* to = member(json, "to")) {
        if (!to->is_array() || to->size() < 2 || to->size() > max_stops)
            refuse(field + ".to", fmt::format("a list of 2 to {} values", max_stops), *to);
        for (const Json& stop : *to) {
            binding.to.push_back(read_unchecked_value(stop, field + ".to"));
        }
    }
    if (const Json* smooth = member(json, "smooth"))
        binding.smooth = read_number(*smooth, field + ".smooth", 0, 86400);
    return binding;
}

void check_binding(Binding& binding, const ParamSpec& spec, const std::string& field) {
    if (!can_follow(spec))
        throw Problem(Cause::WrongValue,
                      fmt::format("{}: a parameter of the type {} cannot follow a signal", field,
                                  type_name(spec.type)));
    for (std::size_t i = 0; i < binding.to.size(); ++i) {
        binding.to[i] =
            read_value(spec, value_json(binding.to[i]), fmt::format("{}.to[{}]", field, i));
    }
    if (stops_of(binding, spec).empty())
        throw Problem(Cause::WrongValue, fmt::format("{} needs \"to\", since a {} has no range",
                                                     field, type_name(spec.type)));
}

Json binding_json(const Binding& binding) {
    Json json = Json::object();
    if (binding.wave == Wave::None) {
        json["signal"] = binding.signal;
    } else {
        json["wave"] = wave_names.at(static_cast<std::size_t>(binding.wave) - 1);
        json[binding.in_beats ? "beats" : "seconds"] = plain_number(binding.period);
    }
    if (binding.from != Binding().from)
        json["from"] = value_json(Numbers{binding.from[0], binding.from[1]});
    for (const Value& stop : binding.to) {
        json["to"].push_back(value_json(stop));
    }
    if (binding.smooth > 0) json["smooth"] = plain_number(binding.smooth);
    return json;
}

std::vector<Value> stops_of(const Binding& binding, const ParamSpec& spec) {
    if (!can_follow(spec)) return {};
    if (binding.to.empty()) return whole_range(spec);
    std::vector<Value> stops;
    for (const Value& stored : binding.to) {
        const std::optional<Value> stop = fit_value(spec, stored);
        if (!stop) return {};
        stops.push_back(*stop);
    }
    return stops;
}

Value value_along(const ParamSpec& spec, const std::vector<Value>& stops, double share) {
    const auto count = static_cast<double>(stops.size());
    const bool steps = !glides(spec) && spec.type != ParamType::Int;
    if (steps || stops.size() == 1)
        return stops[static_cast<std::size_t>(std::min(share * count, count - 1))];
    const double place = share * (count - 1);
    const auto index = static_cast<std::size_t>(std::min(place, count - 2));
    const double rest = place - static_cast<double>(index);
    if (spec.type == ParamType::Int)
        return std::round(
            std::lerp(std::get<double>(stops[index]), std::get<double>(stops[index + 1]), rest));
    return between(spec, stops[index], stops[index + 1], rest);
}

double share_of(const Binding& binding, double number) {
    const auto [low, high] = binding.from;
    const double share =
        (std::clamp(number, std::min(low, high), std::max(low, high)) - low) / (high - low);
    // Two ends that are too close to tell apart give no number.
    return share >= 0 ? share : 0;
}

double wave_at(Wave wave, double periods, std::uint64_t seed) {
    const double whole = std::floor(periods);
    const double phase = periods - whole;
    switch (wave) {
        case Wave::Sine: return 0.5 - 0.5 * std::cos(2 * std::numbers::pi * phase);
        case Wave::Triangle: return 1 - std::abs(2 * phase - 1);
        case Wave::Saw: return phase;
        case Wave::Square: return phase < 0.5 ? 0 : 1;
        default: break;
    }
    constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
    const std::uint64_t knot =
        seed + static_cast<std::uint64_t>(static_cast<std::int64_t>(whole)) * golden;
    return std::lerp(noise_level(knot), noise_level(knot + golden),
                     phase * phase * (3 - 2 * phase));
}

}  // namespace vitrine

#include "signals/signal_store.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "base/problem.hpp"
#include "base/text.hpp"
#include "show/clock_signals.hpp"
#include "store/names.hpp"

namespace vitrine {
namespace {

/// The rest of the table is kept for sound.
constexpr std::size_t max_pushed_signals = max_signals - 16;

void check_sample(const std::string& name, const Json& value) {
    check_signal_name(name, "a signal's name");
    if (is_built_in_signal(name)) {
        throw Problem(
            Cause::Conflict,
            fmt::format(
                "{} cannot be set: names that begin with audio., tempo. or clock. are built in",
                quote(name)));
    }
    const auto* text = value.get_ptr<const std::string*>();
    const bool good_text =
        text && text->size() <= max_signal_text && text->find('\0') == text->npos;
    if (!good_text && !value.is_boolean() &&
        !(value.is_number() && std::isfinite(value.get<double>())))
        refuse(name, fmt::format("a number, or a text of at most {} bytes", max_signal_text),
               value);
}

/// A text that spells a number can drive a binding, and still shows as it was written.
std::optional<double> number_in(const Json& value) {
    if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
    if (value.is_number()) return value.get<double>();
    const std::optional<double> number = parse_number(value.get_ref<const std::string&>());
    return number && std::isfinite(*number) ? number : std::nullopt;
}

[[noreturn]] void no_such_signal(const std::string& name) {
    throw Problem(Cause::NotFound,
                  fmt::format("there is no signal {}; GET /signals lists them", quote(name)));
}

}  // namespace

void SignalStore::put(const std::string& name, const Json& value) {
    put_all({{name, value}});
}

void SignalStore::put_all(const Json& values) {
    if (!values.is_object()) refuse("the signals", "an object of names and values", values);
    const std::lock_guard lock(writing_);
    std::size_t added = 0;
    for (const auto& item : values.items()) {
        check_sample(item.key(), item.value());
        added += table_.read(item.key()) ? 0 : 1;
    }
    const auto is_pushed = [](const std::string& name) { return !is_built_in_signal(name); };
    if (added > 0 &&
        std::ranges::count_if(table_.names(), is_pushed) + added > max_pushed_signals) {
        throw Problem(
            Cause::Conflict,
            fmt::format("there is room for {} signals; delete some first", max_pushed_signals));
    }
    const double now = monotonic_now();
    for (const auto& item : values.items()) {
        const auto* text = item.value().get_ptr<const std::string*>();
        table_.put(item.key(), number_in(item.value()),
                   text ? std::optional<std::string_view>(*text) : std::nullopt, now);
    }
    ++pushes_;
}

void SignalStore::remove(const std::string& name) {
    check_sample(name, 0);
    const std::lock_guard lock(writing_);
    if (!table_.remove(name)) no_such_signal(name);
    ++pushes_;
}

void SignalStore::put_audio(const std::map<std::string, double>& levels, const Sound& sound) {
    const std::lock_guard lock(writing_);
    for (const auto& [name, level] : levels) {
        table_.put(name, level, std::nullopt, sound.instant);
    }
    table_.put_sound(&sound);
}

void SignalStore::clear_audio() {
    const std::lock_guard lock(writing_);
    for (const std::string& name : table_.names()) {
        if (is_built_in_signal(name)) table_.remove(name);
    }
    table_.put_sound(nullptr);
}

Json SignalStore::json() const {
    std::vector<std::string> names = table_.names();
    names.insert(names.end(), clock_signal_names.begin(), clock_signal_names.end());
    std::ranges::sort(names, name_before);
    Json list = Json::array();
    for (const std::string& name : names) {
        try {
            list.push_back(json(name));
        } catch (const Problem&) {
            // It was deleted meanwhile.
        }
    }
    return list;
}

Json SignalStore::json(const std::string& name) const {
    std::optional<SignalReading> reading = table_.read(name);
    const double now = monotonic_now();
    if (!reading) reading = clock_signal(name, *live_.snapshot().show, now);
    if (!reading) no_such_signal(name);
    return {
        {"name", name},
        {"value", reading->text ? Json(*reading->text) : plain_number(reading->number.value_or(0))},
        {"age", plain_number(std::max(0.0, std::round((now - reading->instant) * 1000) / 1000))}};
}

Json SignalStore::history_json(const std::string& name, double seconds) const {
    Json result = json(name);
    const double now = monotonic_now();
    result["history"] = Json::array();
    for (const SignalSample& sample : table_.history(name, now - seconds)) {
        result["history"].push_back(
            {std::round((now - sample.instant) * 1000) / 1000, plain_number(sample.number)});
    }
    return result;
}

}  // namespace vitrine

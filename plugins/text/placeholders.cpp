#include "placeholders.hpp"

#include <vitrine/text.h>

#include <array>
#include <optional>
#include <vitrine/signals.hpp>

#include "number_format.hpp"

namespace {

constexpr std::string_view name_letters = "abcdefghijklmnopqrstuvwxyz0123456789_-.";
constexpr std::size_t max_placeholder_bytes = 128;

/// Takes strftime's fields, with GNU's flags for padding and capitals, but no width.
std::optional<std::string> format_clock(std::string_view format, const std::tm& local) {
    constexpr std::string_view flags = "-_0^";
    constexpr std::string_view fields = "aAbBcCdDeFgGhHIjklmMnpPrRsStTuUVwWxXyYzZ%";
    std::string result;
    for (std::size_t at = 0; at < format.size(); ++at) {
        if (format[at] != '%') {
            result += format[at];
            continue;
        }
        const std::size_t start = at++;
        if (at < format.size() && flags.find(format[at]) != flags.npos) ++at;
        if (at == format.size() || fields.find(format[at]) == fields.npos) return {};
        const std::string field(format.substr(start, at + 1 - start));
        std::array<char, 128> value{};
        result.append(value.data(),
                      std::strftime(value.data(), value.size(), field.c_str(), &local));
    }
    return result;
}

/// Adds what a placeholder stands for, given with its braces. False if it is none.
bool fill_in(Expanded& expanded, std::string_view written, const std::tm& local) {
    const auto complain = [&](std::string_view problem) {
        if (expanded.problem.empty()) expanded.problem.append(written).append(problem);
    };
    const std::string_view inside = written.substr(1, written.size() - 2);
    const std::size_t colon = inside.find(':');
    const std::string name(inside.substr(0, colon));
    const std::string_view format = colon == inside.npos ? "" : inside.substr(colon + 1);
    if (name.empty() || name.find_first_not_of(name_letters) != name.npos) return false;

    if (name == "clock" && colon != inside.npos) {
        const auto time = format_clock(format, local);
        if (!time) complain(" has a field that no clock has; try {clock:%H:%M}");
        expanded.text += time.value_or(std::string(written));
    } else if (const auto number_format = NumberFormat::read(format); !number_format) {
        complain(" has a format that is not known; try {" + name + ":.1f}");
        expanded.text += written;
    } else if (const auto reading = vitrine::signals::read(name)) {
        expanded.text +=
            reading->text ? *reading->text : number_format->write(reading->number.value_or(0));
    } else {
        complain(" shows a dash until the signal " + name + " has a value");
        expanded.text += "–";
    }
    return true;
}

}  // namespace

Expanded expand_placeholders(std::string_view text, std::time_t now) {
    std::tm local{};
    if (text.find("{clock:") != text.npos) {
        tzset();
        localtime_r(&now, &local);
    }
    Expanded expanded;
    while (!text.empty() && expanded.text.size() <= VITRINE_TEXT_MAX_BYTES) {
        const bool doubled = text.starts_with("{{") || text.starts_with("}}");
        const std::size_t end = text[0] == '{' && !doubled
                                    ? text.substr(0, max_placeholder_bytes).find('}')
                                    : text.npos;
        if (end != text.npos && fill_in(expanded, text.substr(0, end + 1), local)) {
            text.remove_prefix(end + 1);
        } else {
            expanded.text += text[0];
            text.remove_prefix(doubled ? 2 : 1);
        }
    }
    return expanded;
}

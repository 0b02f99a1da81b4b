#include "placeholders.hpp"

#include <array>
#include <optional>

namespace {

constexpr std::string_view clock_opening = "{clock:";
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

}  // namespace

Expanded expand_placeholders(std::string_view text, std::time_t now) {
    std::tm local{};
    tzset();
    localtime_r(&now, &local);
    Expanded expanded;
    while (!text.empty()) {
        const std::size_t end = text.starts_with(clock_opening)
                                    ? text.substr(0, max_placeholder_bytes).find('}')
                                    : text.npos;
        if (end == text.npos) {
            expanded.text += text[0];
            text.remove_prefix(text.starts_with("{{") || text.starts_with("}}") ? 2 : 1);
            continue;
        }
        const std::string written(text.substr(0, end + 1));
        const auto time =
            format_clock(text.substr(clock_opening.size(), end - clock_opening.size()), local);
        expanded.text += time.value_or(written);
        if (!time && expanded.problem.empty()) {
            expanded.problem = written + " has a field that no clock has; try {clock:%H:%M}";
        }
        text.remove_prefix(end + 1);
    }
    return expanded;
}

#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <random>

namespace vitrine {

std::string lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return std::tolower(c); });
    return lower;
}

bool has_extension(std::string_view path, std::string_view extension) {
    return path.size() > extension.size() &&
           lower_case(path.substr(path.size() - extension.size())) == extension;
}

std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
    return number;
}

std::string short_list(std::span<const std::string> items, std::size_t most) {
    return fmt::format("{}{}", fmt::join(items.first(std::min(items.size(), most)), ", "),
                       items.size() > most ? " and more" : "");
}

std::string random_hex() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

}  // namespace vitrine

#include "number_format.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

std::optional<NumberFormat> NumberFormat::read(std::string_view text) {
    const auto take = [&](char letter) {
        const bool found = text.starts_with(letter);
        if (found) text.remove_prefix(1);
        return found;
    };
    NumberFormat format;
    format.plus = take('+');
    format.grouped = take(',');
    if (!text.empty()) format.digits = 6;
    if (take('.')) {
        const auto [end, error] = std::from_chars(text.begin(), text.end(), format.digits);
        if (error != std::errc() || format.digits < 0 || format.digits > 15) return {};
        text = {end, text.end()};
    }
    if (text.empty()) return format;
    if (text.size() > 1 || text.find_first_of("feg%") == text.npos) return {};
    format.type = text[0];
    return format;
}

std::string NumberFormat::write(double number) const {
    const auto notation = type == 'e'   ? std::chars_format::scientific
                          : type == 'g' ? std::chars_format::general
                                        : std::chars_format::fixed;
    // The largest double has 309 digits before its point.
    std::array<char, 400> letters{};
    const double size = std::abs(type == '%' ? 100 * number : number);
    std::string text(letters.begin(),
                     std::to_chars(letters.begin(), letters.end(), size, notation, digits).ptr);
    const bool zero = text.find_first_not_of("0.") == text.npos;
    for (std::size_t at = std::min(text.find_first_of(".e"), text.size()); grouped && at > 3;) {
        at -= 3;
        text.insert(at, ",");
    }
    if (number < 0 && !zero) {
        text.insert(0, "-");
    } else if (plus) {
        text.insert(0, "+");
    }
    return type == '%' ? text + '%' : text;
}

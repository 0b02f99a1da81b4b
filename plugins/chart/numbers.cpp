#include "numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace {

/// Forgives the rounding of a quotient that should be whole.
constexpr double slack = 1e-6;
constexpr int most_decimals = 9;

struct Unit {
    double size;
    const char* name;
};
constexpr std::array<Unit, 4> time_units{{{86400, " d"}, {3600, " h"}, {60, " min"}, {1, " s"}}};
constexpr std::array<Unit, 4> multiples{{{1e12, "T"}, {1e9, "G"}, {1e6, "M"}, {1e3, "k"}}};

int decimals_of(double step) {
    return std::max(0, static_cast<int>(std::ceil(-std::log10(step) - slack)));
}

std::string tick_text(double number, double step, double largest) {
    if (number == 0) return "0";
    for (const auto [size, name] : multiples) {
        if (largest >= std::max(size, 1e4) && largest < 1e15 && step >= size / 10) {
            return number_text(number / size, decimals_of(step / size)) + name;
        }
    }
    return number_text(number, decimals_of(step));
}

}  // namespace

double Range::share(double number) const {
    return std::clamp((number - low) / span(), 0.0, 1.0);
}

double round_step(double at_least) {
    const double power = std::pow(10, std::floor(std::log10(at_least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= at_least * (1 - slack)) return factor * power;
    }
    return 10 * power;
}

double round_seconds(double at_least) {
    if (at_least <= 10) return round_step(at_least);
    for (const double step : {15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10800, 21600}) {
        if (step >= at_least * (1 - slack)) return step;
    }
    return 43200 * std::ceil(at_least / 43200);
}

Range widened(Range range) {
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    if (size < 1e-30) return {0, 1};
    if (range.span() > size * 1e-9) return range;
    return {range.low - size / 10, range.high + size / 10};
}

Range rounded_out(Range range, int parts) {
    const auto out_to = [&](double step) {
        return Range{std::floor(range.low / step + slack) * step,
                     std::ceil(range.high / step - slack) * step};
    };
    // Growing may call for a larger step, and the ends must be ticks of that one.
    const Range first = out_to(round_step(range.span() / parts));
    return out_to(round_step(first.span() / parts));
}

std::vector<Tick> ticks_within(Range range, int parts) {
    const double step = round_step(range.span() / parts);
    const double first = std::ceil(range.low / step - slack);
    const double largest = std::max(std::abs(range.low), std::abs(range.high));
    std::vector<Tick> ticks;
    for (int i = 0; first + i <= range.high / step + slack; ++i) {
        const double number = (first + i) * step;
        ticks.push_back({number, tick_text(number, step, largest)});
    }
    return ticks;
}

std::vector<Tick> age_ticks(double seconds, int parts) {
    const double step = round_seconds(std::max(seconds / parts, 1.0));
    const Unit unit = *std::ranges::find_if(time_units, [&](Unit u) { return step >= u.size; });
    std::vector<Tick> ticks{{0, "now"}};
    for (int i = 1; i * step <= seconds; ++i) {
        ticks.push_back({i * step, number_text(-i * step / unit.size, 0) + unit.name});
    }
    return ticks;
}

int fitting_decimals(double number) {
    const double size = std::abs(number);
    if (size == 0) return 2;
    return size < 0.01 ? decimals_of(size / 10) : decimals_of(std::max(size, 1.0) / 100);
}

std::string number_text(double number, int decimals) {
    std::array<char, 32> letters{};
    const double size = std::abs(number);
    const bool fixed = size < 1e15 && decimals <= most_decimals;
    std::string text(letters.begin(),
                     std::to_chars(letters.begin(), letters.end(), size,
                                   fixed ? std::chars_format::fixed : std::chars_format::general,
                                   fixed ? decimals : 3)
                         .ptr);
    const bool zero = text.find_first_not_of("0.") == text.npos;
    for (std::size_t at = std::min(text.find('.'), text.size()); fixed && size >= 1e4 && at > 3;) {
        at -= 3;
        text.insert(at, "\u202f");
    }
    return number < 0 && !zero ? "−" + text : text;
}

std::string duration_text(double seconds) {
    const Unit unit =
        *std::ranges::find_if(time_units, [&](Unit u) { return std::max(seconds, 1.0) >= u.size; });
    return number_text(std::floor(seconds / unit.size), 0) + unit.name;
}

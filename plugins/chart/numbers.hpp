#pragma once

// Round numbers for axes, and numbers as people read them.

#include <cmath>
#include <string>
#include <vector>

struct Range {
    double low = 0;
    double high = 1;

    double span() const { return high - low; }
    bool holds(double number) const { return std::abs((number - low) / span() - 0.5) < 0.501; }
    /// From 0 at `low` to 1 at `high`, and no further.
    double share(double number) const;
};

struct Tick {
    double number = 0;
    std::string text;
};

/// The least of 1, 2 and 5 times a power of ten that is at least this.
double round_step(double at_least);
/// The same for seconds, which are round as a clock's are.
double round_seconds(double at_least);

/// With a span that can be divided by, even if its ends are equal.
Range widened(Range range);
/// Grown to multiples of the step that parts it into about so many.
Range rounded_out(Range range, int parts);
/// The multiples of such a step that lie within it.
std::vector<Tick> ticks_within(Range range, int parts);
/// Round ages from "now" back to so many seconds.
std::vector<Tick> age_ticks(double seconds, int parts);

/// Enough for three digits.
int fitting_decimals(double number);
/// With thin spaces between thousands, and a true minus sign.
std::string number_text(double number, int decimals);
/// In its largest whole unit: "3 min".
std::string duration_text(double seconds);

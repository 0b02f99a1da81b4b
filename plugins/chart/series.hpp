#pragma once

#include <vitrine/signals.hpp>

#include "numbers.hpp"

using vitrine::signals::Sample;

/// What a chart shows of a signal in one frame.
struct Series {
    /// Nothing if there is no such signal.
    std::optional<vitrine::signals::Reading> reading;
    /// The oldest first, which may lie before `start`.
    std::vector<Sample> samples;
    double now = 0;
    double seconds = 1;
    /// How long a value is good for.
    double lifetime = 0;

    /// With a `lifetime` of 0, that follows from how often the signal comes.
    static Series of_signal(const std::string& name, double seconds, double lifetime);
    /// A wave within 0 to 1, which stands in while there is no data.
    static Series stand_in(double time);

    double start() const { return now - seconds; }
    bool stale() const { return reading && reading->age > lifetime; }
    /// Whether the signal was out between two samples. Old samples are thinned out, so a gap that
    /// is narrow on the chart does not count.
    bool is_outage(double gap) const { return gap > lifetime && gap > seconds / 25; }
    Range extremes() const;
    bool all_whole() const;
};

/// The lowest and the highest sample of each span of so many seconds, in their order, and the last
/// one. Spans are fixed in time, so the line keeps its shape as it scrolls.
std::vector<Sample> thinned(const std::vector<Sample>& samples, double span);

struct Bar {
    double start = 0;
    double number = 0;
    bool stale = false;
};

/// The mean of each span of so many seconds. A span with no sample has the value before it.
std::vector<Bar> bars_of(const Series& series, double span);

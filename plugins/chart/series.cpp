#include "series.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace {

/// Three times the usual gap between the last few samples.
double usual_lifetime(const std::vector<Sample>& samples) {
    constexpr double shortest = 10;
    constexpr double of_a_lone_sample = 600;
    constexpr std::size_t gaps_counted = 9;
    std::vector<double> gaps;
    for (std::size_t i = samples.size(); i > 1 && gaps.size() < gaps_counted; --i) {
        gaps.push_back(samples[i - 1].instant - samples[i - 2].instant);
    }
    if (gaps.empty()) return of_a_lone_sample;
    std::ranges::sort(gaps);
    return std::max(shortest, 3 * gaps[gaps.size() / 2]);
}

}  // namespace

Series Series::of_signal(const std::string& name, double seconds, double lifetime) {
    namespace signals = vitrine::signals;
    Series series{signals::read(name), {}, signals::now(), seconds, lifetime};
    if (!series.reading) return series;
    const double age = series.reading->age;
    series.samples = signals::history(name, seconds);
    if (series.samples.empty() && series.reading->number) {
        series.samples.push_back({series.now - age, *series.reading->number});
    }
    for (Sample& sample : series.samples) {
        // The difference of any two must be finite.
        sample.number = std::clamp(sample.number, -1e300, 1e300);
        series.now = std::max(series.now, sample.instant);
    }
    if (lifetime == 0) {
        series.lifetime =
            usual_lifetime(2 * age < seconds ? series.samples : signals::history(name, 2 * age));
    }
    return series;
}

Series Series::stand_in(double time) {
    constexpr double each_second = 4;
    Series series{.now = time, .seconds = 40, .lifetime = 1};
    const auto wave = [](double at) {
        const double angle = 2 * std::numbers::pi * at;
        return 0.5 + 0.22 * std::sin(angle / 31) + 0.12 * std::sin(angle / 11 + 1) +
               0.05 * std::sin(angle / 4.3);
    };
    const double first = std::floor(series.start() * each_second);
    for (int i = 0; i <= series.seconds * each_second; ++i) {
        const double at = (first + i) / each_second;
        series.samples.push_back({at, wave(at)});
    }
    series.samples.push_back({time, wave(time)});
    return series;
}

Range Series::extremes() const {
    const auto [low, high] = std::ranges::minmax(samples, {}, &Sample::number);
    return {low.number, high.number};
}

bool Series::all_whole() const {
    return std::ranges::all_of(samples, [](Sample s) { return s.number == std::round(s.number); });
}

std::vector<Sample> thinned(const std::vector<Sample>& samples, double span) {
    std::vector<Sample> kept;
    for (auto first = samples.begin(); first != samples.end();) {
        const double end_instant = (std::floor(first->instant / span) + 1) * span;
        const auto end = std::find_if(first + 1, samples.end(),
                                      [&](Sample s) { return s.instant >= end_instant; });
        const auto [low, high] = std::ranges::minmax_element(first, end, {}, &Sample::number);
        kept.push_back(*std::min(low, high));
        if (low != high) kept.push_back(*std::max(low, high));
        if (end == samples.end() && std::max(low, high) != end - 1) kept.push_back(samples.back());
        first = end;
    }
    return kept;
}

std::vector<Bar> bars_of(const Series& series, double span) {
    std::vector<Bar> bars;
    const double first = std::floor(series.start() / span);
    auto next = series.samples.begin();
    for (int i = 0; (first + i) * span <= series.now; ++i) {
        const double start = (first + i) * span;
        double sum = 0;
        int count = 0;
        for (; next != series.samples.end() && next->instant < start + span; ++next) {
            if (next->instant < start) continue;
            sum += next->number;
            ++count;
        }
        if (next == series.samples.begin()) continue;
        const Sample& last = *(next - 1);
        const bool out = next == series.samples.end()
                             ? series.stale()
                             : series.is_outage(next->instant - last.instant);
        bars.push_back({start, count > 0 ? sum / count : last.number, out && count == 0});
    }
    return bars;
}

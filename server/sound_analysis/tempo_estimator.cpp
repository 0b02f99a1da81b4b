#include "sound_analysis/tempo_estimator.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vitrine {
namespace {

constexpr std::size_t hops_a_second = sound_rate / OnsetDetector::hop;
constexpr double hops_a_minute = 60 * hops_a_second;
constexpr double slowest_bpm = 60, fastest_bpm = 190, likeliest_bpm = 120;
/// The mean correlation below which a sound has no pulse.
constexpr double least_regularity = 0.22;

/// Compressed, so that one crash does not outweigh a bar; blurred, since no drummer is exact; and
/// with a mean of 0.
std::vector<float> accent_curve(const std::deque<OnsetDetector::Finding>& findings) {
    constexpr std::array<float, 7> blur{1, 2, 3, 4, 3, 2, 1};
    std::vector<float> curve(findings.size() + blur.size() - 1);
    for (std::size_t hop = 0; hop < findings.size(); ++hop) {
        for (std::size_t i = 0; i < blur.size(); ++i) {
            curve[hop + i] += blur[i] * findings[hop].accent;
        }
    }
    curve.erase(curve.begin(), curve.begin() + blur.size() / 2);
    curve.resize(findings.size());
    std::ranges::transform(curve, curve.begin(), [](float accent) { return std::sqrt(accent); });
    const float mean = std::reduce(curve.begin(), curve.end()) / static_cast<float>(curve.size());
    std::ranges::transform(curve, curve.begin(), [mean](float accent) { return accent - mean; });
    return curve;
}

/// By lag, up to two thirds of the curve; 1 at the lag 0.
std::vector<float> autocorrelation(const std::vector<float>& curve) {
    std::vector<float> likeness(curve.size() * 2 / 3);
    for (std::ptrdiff_t lag = 0; lag < std::ssize(likeness); ++lag) {
        likeness[lag] =
            std::transform_reduce(curve.begin() + lag, curve.end(), curve.begin(), 0.F) /
            static_cast<float>(std::ssize(curve) - lag);
    }
    const float variance = likeness.front();
    std::ranges::transform(likeness, likeness.begin(), [=](float sum) { return sum / variance; });
    return likeness;
}

/// Most music repeats by twos and most of all by the bar, which tells its beat from a dotted rhythm
/// over it.
double regularity(const std::vector<float>& likeness, double period) {
    double sum = 0;
    double weights = 0;
    for (const double beats : {0.5, 1.0, 2.0, 4.0, 8.0}) {
        const double weight = beats == 4 ? 3 : 1;
        const auto lag = static_cast<std::size_t>(beats * period);
        if (lag + 1 >= likeness.size()) break;
        sum += weight * std::lerp(likeness[lag], likeness[lag + 1], std::fmod(beats * period, 1));
        weights += weight;
    }
    return sum / weights;
}

/// The age in hops at which a row of beats meets the most accents. Recent beats count for more.
std::size_t last_beat(const std::vector<float>& curve, double period) {
    constexpr double older_weight = 0.9;
    std::vector<double> sums(static_cast<std::size_t>(period));
    for (std::size_t age = 0; age < sums.size(); ++age) {
        for (int beat = 0;; ++beat) {
            const std::size_t back = age + std::lround(beat * period);
            if (back >= curve.size()) break;
            sums[age] += std::pow(older_weight, beat) * curve[curve.size() - 1 - back];
        }
    }
    return std::ranges::max_element(sums) - sums.begin();
}

}  // namespace

std::optional<TempoEstimator::Estimate> TempoEstimator::next(OnsetDetector::Finding finding) {
    constexpr std::size_t least_hops = 4 * hops_a_second, most_hops = 12 * hops_a_second;
    findings_.push_back(finding);
    if (findings_.size() > most_hops) findings_.pop_front();
    if (++hops_waited_ < hops_a_second || findings_.size() < least_hops) return std::nullopt;
    hops_waited_ = 0;
    return estimate();
}

std::optional<TempoEstimator::Estimate> TempoEstimator::estimate() {
    // An accent is strongest when it is in the middle of the window.
    constexpr double accent_delay = 0.5 * OnsetDetector::window / sound_rate;
    constexpr double period_step = 0.05, octaves_spread = 1.2, loyalty = 1.15;
    constexpr int least_onsets = 3;
    if (std::ranges::count(findings_.end() - 4 * hops_a_second, findings_.end(), true,
                           &OnsetDetector::Finding::onset) < least_onsets) {
        return std::nullopt;
    }
    const std::vector<float> curve = accent_curve(findings_);
    const std::vector<float> likeness = autocorrelation(curve);

    const double shortest = hops_a_minute / fastest_bpm, longest = hops_a_minute / slowest_bpm;
    double best_period = longest;
    double best_score = 0;
    for (int step = 0; shortest + step * period_step <= longest; ++step) {
        const double period = shortest + step * period_step;
        const double octaves = std::log2(hops_a_minute / period / likeliest_bpm) / octaves_spread;
        // Half and double the tempo fit about as well, and must not take turns.
        const bool as_before = std::abs(period - period_) < 0.03 * period;
        const double score = regularity(likeness, period) * std::exp(-octaves * octaves / 2) *
                             (as_before ? loyalty : 1);
        if (score <= best_score) continue;
        best_score = score;
        best_period = period;
    }
    if (regularity(likeness, best_period) < least_regularity) return std::nullopt;
    period_ = best_period;
    const auto age = static_cast<double>(last_beat(curve, period_));
    return Estimate{hops_a_minute / period_, age * OnsetDetector::hop_seconds + accent_delay};
}

}  // namespace vitrine

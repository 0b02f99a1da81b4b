#include "sound_analysis/onset_detector.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace vitrine {
namespace {

/// The windows of the hops just before overlap this one too much to be compared with it.
constexpr std::size_t overlapping_hops = 2;
/// Above 2.3 kHz a shorter memory does, which lets a hi-hat stand out from a snare that dies away.
constexpr std::size_t low_bands = 9, high_reach_hops = 7;
/// Mean squares below which a band is not heard: of full scale, and of the loudest recent moment.
constexpr float inaudible_power = 1e-6F;
constexpr float masked_share = 3e-5F;
/// By how many decibels noise may rise by chance in one bin. A wider band is steadier.
constexpr float chance_decibels = 5.5F;
constexpr float times_flutter = 2.5F;
/// Of the sum over all bands, in decibels.
constexpr float least_rise = 2;
constexpr int hops_between_onsets = 11;

/// Steps towards the change that two hops in three exceed. Drums are too brief to move it far.
void follow_flutter(float& flutter, float change) {
    constexpr float step = 1.03F, least = inaudible_power / 10;
    flutter = std::max(change > flutter ? flutter * step : flutter / (step * step), least);
}

}  // namespace

OnsetDetector::Finding OnsetDetector::next(std::span<const float> samples) {
    constexpr float loudest_kept = 0.998F;
    const std::span<const float> power = spectrum_.of(samples);
    Bands bands{};
    for (std::size_t band = 0; band < bands.size(); ++band) {
        bands[band] = std::reduce(&power[edges[band]], &power[edges[band + 1]]);
    }
    loudest_ = std::max(loudest_ * loudest_kept, std::reduce(bands.begin(), bands.end()));
    const float floor = std::max(inaudible_power, loudest_ * masked_share);

    float rise = 0;
    float accent = 0;
    for (std::size_t band = 0; band < bands.size(); ++band) {
        const std::size_t reach = band < low_bands ? past_.size() : high_reach_hops;
        float before = 0;
        for (const Bands& earlier : std::span(past_).first(reach).subspan(overlapping_hops)) {
            before = std::max(before, earlier[band]);
        }
        follow_flutter(flutter_[band], std::abs(bands[band] - past_[overlapping_hops + 1][band]));
        const float expected = before + times_flutter * flutter_[band];
        const auto bins = static_cast<float>(edges[band + 1] - edges[band]);
        const float decibels = 10 * std::log10((bands[band] + floor) / (expected + floor));
        const float beyond_chance = decibels - chance_decibels / std::sqrt(bins);
        if (beyond_chance <= 0) continue;
        rise += beyond_chance;
        accent += (std::sqrt(bands[band]) - std::sqrt(before)) / std::sqrt(bins);
    }
    std::shift_right(past_.begin(), past_.end(), 1);
    past_.front() = bands;
    return {begins_onset(rise), accent};
}

bool OnsetDetector::begins_onset(float rise) {
    const bool was_rising = std::exchange(rising_, rise > least_rise);
    if (resting_hops_ > 0) --resting_hops_;
    if (!rising_ || was_rising || resting_hops_ > 0) return false;
    resting_hops_ = hops_between_onsets;
    return true;
}

}  // namespace vitrine

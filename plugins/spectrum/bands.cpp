#include "bands.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr double lowest_hz = 40;
constexpr double highest_hz = 16000;
constexpr double level_from_hz = 250;

/// The highest that a spectrum gets between two places, which are counted in bins.
float highest_between(std::span<const float> bins, double from, double to) {
    const auto at = [&](double place) {
        const auto bin = static_cast<std::size_t>(place);
        if (bin + 1 >= bins.size()) return 0.0F;
        return std::lerp(bins[bin], bins[bin + 1], static_cast<float>(place - std::floor(place)));
    };
    // Low bands are narrower than a bin, and would otherwise rise in steps.
    float highest = at((from + to) / 2);
    const auto end = std::min(static_cast<std::size_t>(std::ceil(to)), bins.size());
    for (auto bin = static_cast<std::size_t>(std::ceil(from)); bin < end; ++bin) {
        highest = std::max(highest, bins[bin]);
    }
    return highest;
}

}  // namespace

std::vector<float> band_levels(const vitrine::signals::Sound& sound, int count) {
    const double bins_each_hz = 2.0 * sound.spectrum[0].size() / std::max(sound.sample_rate, 1.0);
    const auto edge = [&](double band) {
        return bins_each_hz * lowest_hz * std::pow(highest_hz / lowest_hz, band / count);
    };
    std::vector<float> levels(count);
    for (int band = 0; band < count; ++band) {
        for (const auto channel : sound.spectrum) {
            levels[band] =
                std::max(levels[band], highest_between(channel, edge(band), edge(band + 1)));
        }
        // Music loses about 3 dB an octave, and a spectrum holds the roots of amplitudes.
        const double hz = edge(band + 0.5) / bins_each_hz;
        levels[band] *= static_cast<float>(std::pow(std::max(hz / level_from_hz, 1.0), 0.25));
    }
    return levels;
}

std::vector<float> idle_levels(double time, int count) {
    std::vector<float> levels(count);
    for (int band = 0; band < count; ++band) {
        const double x = (band + 0.5) / count;
        const double swell = 0.55 + 0.25 * std::sin(11 * x - 0.9 * time) +
                             0.14 * std::sin(29 * x + 1.3 * time) + 0.06 * std::sin(83 * x - time);
        levels[band] = static_cast<float>(swell * (0.85 - 0.45 * x));
    }
    return levels;
}

std::vector<float> steady_wave(const vitrine::signals::Sound& sound, int count) {
    const std::size_t shown = sound.wave[0].size() / 2;
    const std::size_t each = std::max<std::size_t>(shown / count, 1);
    const auto mean_from = [&](std::size_t first) {
        float sum = 0;
        for (std::size_t i = first; i < std::min(first + each, 2 * shown); ++i) {
            sum += sound.wave[0][i] + sound.wave[1][i];
        }
        return sum / static_cast<float>(2 * each);
    };
    std::size_t start = 0;
    while (start < shown && (mean_from(start) >= 0 || mean_from(start + 1) < 0))
        ++start;
    std::vector<float> points(count);
    for (int i = 0; i < count; ++i) {
        points[i] = mean_from(start + i * each);
    }
    return points;
}

void Meter::follow(float heard, float elapsed, float fall) {
    level = std::max(heard, level * std::exp(-elapsed / fall));
    peak_age += elapsed;
    if (level < mark()) return;
    peak = level;
    peak_age = 0;
}

float Meter::mark() const {
    constexpr float held_seconds = 0.35F;
    constexpr float gravity = 1.6F;
    const float falling = std::max(peak_age - held_seconds, 0.0F);
    return peak - gravity / 2 * falling * falling;
}

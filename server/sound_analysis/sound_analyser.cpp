#include "sound_analysis/sound_analyser.hpp"

#include <cmath>
#include <numeric>

namespace vitrine {
namespace {

/// As root mean squares: -60 dB is silence, and nothing below -36 dB is turned up to full.
constexpr float silent_amplitude = 0.001F;
constexpr float least_full_amplitude = 0.016F;

/// Of the level, the bass, the mid and the treble, in Hz.
constexpr std::array<std::array<double, 2>, 4> band_limits{
    {{20, 20000}, {20, 250}, {250, 2000}, {2000, 20000}}};

}  // namespace

void SoundAnalyser::add(const Step& step) {
    keep(step);
    read_beat();
    read_wave();
    read_spectrum();
}

void SoundAnalyser::keep(const Step& step) {
    for (Samples* samples : {&channels_[0], &channels_[1], &middle_}) {
        std::shift_left(samples->begin(), samples->end(), step_frames);
    }
    // A file of floats may hold anything, and one NaN would stay in the gains for ever.
    const auto sane = [](float sample) {
        return std::isnan(sample) ? 0 : std::clamp(sample, -4.F, 4.F);
    };
    for (std::size_t frame = 0; frame < step_frames; ++frame) {
        const std::size_t at = window - step_frames + frame;
        channels_[0][at] = sane(step[2 * frame]);
        channels_[1][at] = sane(step[2 * frame + 1]);
        middle_[at] = (channels_[0][at] + channels_[1][at]) / 2;
    }
}

void SoundAnalyser::read_beat() {
    // Every frame rate from 30 up sees the 1, and it is below a half before the next sixteenth.
    constexpr double held_seconds = 0.035, falling_seconds = 0.06, gone_seconds = 0.5;
    onset_age_ += step_seconds;
    reading_.bpm = 0;
    for (const std::size_t later : {OnsetDetector::hop, std::size_t{0}}) {
        const OnsetDetector::Finding finding =
            onsets_.next(std::span(middle_).first(window - later));
        if (finding.onset) onset_age_ = 0;
        if (const std::optional<TempoEstimator::Estimate> estimate = tempo_.next(finding)) {
            reading_.bpm = estimate->bpm;
            reading_.beat_age = estimate->beat_age + static_cast<double>(later) / sound_rate;
        }
    }
    const double fallen = std::max(onset_age_ - held_seconds, 0.0);
    reading_.levels.back() = fallen < gone_seconds ? std::exp(-fallen / falling_seconds) : 0;
}

void SoundAnalyser::read_wave() {
    constexpr float least_full_peak = 4 * least_full_amplitude;
    float peak = 0;
    for (const Samples& samples : channels_) {
        for (const float sample : std::span(samples).last(Sound::size)) {
            peak = std::max(peak, std::abs(sample));
        }
    }
    const float full = wave_gain_.full_scale(peak, least_full_peak);
    for (std::size_t channel = 0; channel < channels_.size(); ++channel) {
        std::ranges::transform(std::span(channels_[channel]).last(Sound::size),
                               reading_.sound.wave[channel].begin(),
                               [full](float sample) { return sample / full; });
    }
}

void SoundAnalyser::read_spectrum() {
    std::array<float, Sound::size> mean_power{};
    float peak = 0;
    for (std::size_t channel = 0; channel < channels_.size(); ++channel) {
        const std::span<const float> power = spectrum_.of(channels_[channel]);
        // The first two bins hold the offset that cheap inputs have, which is no sound.
        peak = std::max(peak, std::ranges::max(power.subspan(2)));
        for (std::size_t bin = 0; bin < Sound::size; ++bin) {
            mean_power[bin] += power[bin] / 2;
            reading_.sound.spectrum[channel][bin] = power[bin];
        }
    }
    // Noise at the level of silence leaves about this much in its strongest bin.
    constexpr float silent_bin = silent_amplitude / 10;
    const float full = spectrum_gain_.full_scale(std::sqrt(peak), least_full_amplitude);
    for (auto& bins : reading_.sound.spectrum) {
        for (float& bin : bins) {
            bin = std::sqrt(std::clamp((std::sqrt(bin) - silent_bin) / full, 0.F, 1.F));
        }
    }
    read_bands(mean_power);
}

void SoundAnalyser::read_bands(const std::array<float, Sound::size>& power) {
    // A band that holds next to nothing of the sound is not turned up to match the others.
    constexpr float least_share = 0.1F;
    constexpr double kept_in_falling = 0.88, gone = 1e-4;
    const auto bin_at = [&](double hertz) {
        return power.begin() + std::lround(std::ceil(hertz * window / sound_rate));
    };
    float floor = least_full_amplitude;
    for (std::size_t band = 0; band < band_limits.size(); ++band) {
        const auto [from, to] = band_limits[band];
        const float amplitude = std::sqrt(std::reduce(bin_at(from), bin_at(to)));
        const float full = band_gains_[band].full_scale(amplitude, floor);
        if (band == 0) floor = std::max(floor, least_share * full);
        double& level = reading_.levels[band];
        level = std::max<double>((amplitude - silent_amplitude) / (full - silent_amplitude),
                                 level > gone ? level * kept_in_falling : 0);
    }
}

}  // namespace vitrine

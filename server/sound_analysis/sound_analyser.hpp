#pragma once

#include <limits>

#include "show/sound_reading.hpp"
#include "sound_analysis/automatic_gain.hpp"
#include "sound_analysis/tempo_estimator.hpp"

namespace vitrine {

/// Turns sound into readings, 10 ms at a time. It reads no clock, so the same samples always give
/// the same readings.
class SoundAnalyser {
public:
    static constexpr std::size_t step_frames = 2 * OnsetDetector::hop;
    static constexpr double step_seconds = 2 * OnsetDetector::hop_seconds;
    /// At `sound_rate`, left and right in turn.
    using Step = std::array<float, 2 * step_frames>;

    void add(const Step& step);
    /// At the end of the last step. Its instant is left at 0.
    const SoundReading& reading() const { return reading_; }
    /// Whether the last step had an onset.
    bool onset() const { return onset_age_ == 0; }

private:
    static constexpr std::size_t window = 2 * Sound::size;
    using Samples = std::array<float, window>;

    void keep(const Step& step);
    void read_beat();
    void read_wave();
    void read_spectrum();
    void read_bands(const std::array<float, Sound::size>& power);

    /// The latest samples, the oldest first.
    std::array<Samples, 2> channels_{};
    Samples middle_{};

    PowerSpectrum spectrum_{window};
    OnsetDetector onsets_;
    TempoEstimator tempo_;
    double onset_age_ = std::numeric_limits<double>::infinity();
    AutomaticGain wave_gain_;
    AutomaticGain spectrum_gain_;
    std::array<AutomaticGain, 4> band_gains_;
    SoundReading reading_{.sound = {.sample_rate = sound_rate}};
};

}  // namespace vitrine

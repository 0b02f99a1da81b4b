#pragma once

#include <array>

#include "sound_analysis/power_spectrum.hpp"

namespace vitrine {

/// Finds the moments at which something is struck or begins, without looking ahead. Each band is
/// compared with the most that it held just before, so neither noise nor a held note counts.
class OnsetDetector {
public:
    static constexpr std::size_t window = 1024;
    static constexpr std::size_t hop = 240;
    static constexpr double hop_seconds = static_cast<double>(hop) / sound_rate;

    struct Finding {
        bool onset = false;
        /// How much louder the sound has become, with the weight on low notes, as a beat has it.
        float accent = 0;
    };

    /// `samples` end one hop later than those of the last call.
    Finding next(std::span<const float> samples);

private:
    /// In bins of 47 Hz, up to 16 kHz.
    static constexpr std::array<std::size_t, 17> edges{1,  3,  5,  7,   10,  14,  19,  26, 36,
                                                       50, 68, 92, 124, 164, 212, 270, 342};
    using Bands = std::array<float, edges.size() - 1>;

    bool begins_onset(float rise);

    PowerSpectrum spectrum_{window};
    /// The newest first. They span two periods of the lowest bass note, whose every wave would
    /// otherwise be an onset.
    std::array<Bands, 12> past_{};
    /// How much each band changes when nothing happens.
    Bands flutter_{};
    float loudest_ = 0;
    int resting_hops_ = 0;
    bool rising_ = false;
};

}  // namespace vitrine

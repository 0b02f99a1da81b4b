#pragma once

#include <memory>
#include <span>
#include <vector>

namespace vitrine {

inline constexpr int sound_rate = 48000;

/// The FFT of so many samples under a Hann window.
class PowerSpectrum {
public:
    explicit PowerSpectrum(std::size_t size);
    ~PowerSpectrum();

    /// Of the last samples given: half as many bins, evenly from 0 Hz to half the rate, which add
    /// up to the samples' mean square. Good until the next call.
    std::span<const float> of(std::span<const float> samples);

private:
    struct Transform;

    std::unique_ptr<Transform> transform_;
    std::vector<float> window_;
    std::vector<float> windowed_;
    std::vector<float> power_;
};

}  // namespace vitrine

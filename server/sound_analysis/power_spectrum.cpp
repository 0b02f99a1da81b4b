#include "sound_analysis/power_spectrum.hpp"

#include <gst/fft/gstfftf32.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace vitrine {

struct PowerSpectrum::Transform {
    std::unique_ptr<GstFFTF32, decltype(&gst_fft_f32_free)> plan;
    std::vector<GstFFTF32Complex> bins;
};

PowerSpectrum::PowerSpectrum(std::size_t size)
    : transform_(new Transform{{gst_fft_f32_new(static_cast<int>(size), FALSE), gst_fft_f32_free},
                               std::vector<GstFFTF32Complex>(size / 2 + 1)}),
      window_(size),
      windowed_(size),
      power_(size / 2) {
    // The window's mean square is 3/8, and half of the power lies at negative frequencies.
    const double scale = std::sqrt(2 / 0.375) / static_cast<double>(size);
    for (std::size_t i = 0; i < size; ++i) {
        const double sine =
            std::sin(std::numbers::pi * static_cast<double>(i) / static_cast<double>(size));
        window_[i] = static_cast<float>(scale * sine * sine);
    }
}

PowerSpectrum::~PowerSpectrum() = default;

std::span<const float> PowerSpectrum::of(std::span<const float> samples) {
    std::ranges::transform(samples.last(window_.size()), window_, windowed_.begin(),
                           std::multiplies());
    gst_fft_f32_fft(transform_->plan.get(), windowed_.data(), transform_->bins.data());
    for (std::size_t i = 0; i < power_.size(); ++i) {
        const GstFFTF32Complex bin = transform_->bins[i];
        power_[i] = bin.r * bin.r + bin.i * bin.i;
    }
    return power_;
}

}  // namespace vitrine

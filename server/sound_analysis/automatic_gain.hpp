#pragma once

#include <algorithm>

namespace vitrine {

/// Follows an amplitude, and says which one counts as full. It is given one every 10 ms.
class AutomaticGain {
public:
    /// Rises at once to a peak, and halves in about 4 seconds. It stays above a steady sound, which
    /// so comes to 0.7 however loud it is, and never goes below `floor`.
    float full_scale(float amplitude, float floor) {
        constexpr float mean_weight = 0.04F, headroom = 1 / 0.7F, kept = 0.9983F;
        mean_ += mean_weight * (amplitude - mean_);
        full_ = std::max({full_ * kept, amplitude, headroom * mean_, floor});
        return full_;
    }

private:
    float mean_ = 0;
    float full_ = 0;
};

}  // namespace vitrine

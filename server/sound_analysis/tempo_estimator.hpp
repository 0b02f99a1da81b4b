#pragma once

#include <deque>
#include <optional>

#include "sound_analysis/onset_detector.hpp"

namespace vitrine {

/// Finds the period at which the accents of the last seconds repeat, and where its beats fall.
class TempoEstimator {
public:
    struct Estimate {
        double bpm = 0;
        double beat_age = 0;  ///< seconds since the last beat
    };

    /// Is given every hop. Answers once a second, if the sound has a pulse.
    std::optional<Estimate> next(OnsetDetector::Finding finding);

private:
    std::optional<Estimate> estimate();

    std::deque<OnsetDetector::Finding> findings_;
    std::size_t hops_waited_ = 0;
    /// In hops; 0 for none.
    double period_ = 0;
};

}  // namespace vitrine

#pragma once

#include <algorithm>
#include <limits>

namespace vitrine {

/// A token bucket, which starts full. Threads that share one must bring their own lock.
class RateLimit {
public:
    RateLimit(double per_second, double burst)
        : per_second_(per_second), burst_(burst), left_(burst) {}

    /// Whether one more is allowed at `now`, in seconds on any clock.
    bool take(double now) {
        const double passed = std::max(0.0, now - last_);
        left_ = std::min(burst_, left_ + passed * per_second_);
        last_ = now;
        if (left_ < 1) return false;
        left_ -= 1;
        return true;
    }

private:
    double per_second_;
    double burst_;
    double left_;
    double last_ = std::numeric_limits<double>::infinity();
};

}  // namespace vitrine

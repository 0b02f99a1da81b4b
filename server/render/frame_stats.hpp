#pragma once

#include <deque>
#include <vector>

#include "base/percentile.hpp"

namespace vitrine {

/// The frames of the last few seconds.
class FrameStats {
public:
    void add(double started, double finished) { frames_.push_back({finished, finished - started}); }

    struct Summary {
        double fps = 0;
        double p50_ms = 0;
        double p99_ms = 0;
    };

    Summary summary(double now) {
        constexpr double window_seconds = 2;
        // Two frames are kept however old, so that a very slow effect still has a rate.
        while (frames_.size() > 2 && frames_.front().finished < now - window_seconds) {
            frames_.pop_front();
        }
        std::vector<double> milliseconds;
        milliseconds.reserve(frames_.size());
        for (const Frame& frame : frames_) {
            milliseconds.push_back(frame.seconds * 1000);
        }
        const double span =
            frames_.size() < 2 ? 0 : frames_.back().finished - frames_.front().finished;
        return {span > 0 ? static_cast<double>(frames_.size() - 1) / span : 0,
                percentile(milliseconds, 50), percentile(milliseconds, 99)};
    }

    /// After a rest, which is no slow frame.
    void restart() { frames_.clear(); }

private:
    struct Frame {
        double finished = 0;
        double seconds = 0;
    };
    std::deque<Frame> frames_;
};

}  // namespace vitrine

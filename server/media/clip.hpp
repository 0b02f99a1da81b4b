#pragma once

#include <algorithm>
#include <cmath>
#include <string>

namespace vitrine {

/// A video file laid along a playhead's positions: once, or lap after lap.
struct Clip {
    std::string path;
    double seconds = 0;
    bool loop = true;

    double lap_at(double position) const { return loop ? std::floor(position / seconds) : 0; }
    /// The time in the file.
    double time_at(double position) const {
        return std::clamp(position - lap_at(position) * seconds, 0.0, seconds);
    }
};

}  // namespace vitrine

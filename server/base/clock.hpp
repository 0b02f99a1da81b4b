#pragma once

#include <chrono>

namespace vitrine {

/// Seconds on the machine's monotonic clock, which every process reads alike.
inline double monotonic_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

/// An instant on that clock, for waiting until it.
inline std::chrono::steady_clock::time_point time_point_at(double instant) {
    return std::chrono::steady_clock::time_point(
        std::chrono::ceil<std::chrono::steady_clock::duration>(
            std::chrono::duration<double>(instant)));
}

}  // namespace vitrine

#pragma once

#include <chrono>
#include <cstdint>
#include <ctime>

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

/// Seconds since 1970 on the machine's calendar clock, which may be set back or forward.
inline double unix_now() {
    return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch())
        .count();
}

/// Seconds by which the machine's time zone is ahead of UTC at that time.
inline std::int64_t local_offset(std::int64_t unix_time) {
    const std::time_t time = unix_time;
    std::tm local{};
    localtime_r(&time, &local);
    return local.tm_gmtoff;
}

}  // namespace vitrine

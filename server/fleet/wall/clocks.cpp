#include "fleet/wall/clocks.hpp"

#include <algorithm>

#include "base/clock.hpp"

namespace vitrine {

double clock_epoch() {
    // A thread that is put aside between the readings would be off by as long.
    for (int tries_left = 10;; --tries_left) {
        const double before = monotonic_now();
        const std::chrono::duration<double> unix_time =
            std::chrono::system_clock::now().time_since_epoch();
        const double after = monotonic_now();
        if (after - before < clock_slack_seconds / 10 || tries_left == 0)
            return unix_time.count() - (before + after) / 2;
    }
}

void ClockOffset::add(double sent, double answered, double heard) {
    constexpr std::size_t trips_kept = 48;
    trips_.push_back({answered - sent, heard - answered});
    if (trips_.size() > trips_kept) trips_.pop_front();
}

bool ClockOffset::settled() const {
    constexpr std::size_t trips_needed = 24;
    return trips_.size() >= trips_needed;
}

std::optional<double> ClockOffset::seconds() const {
    if (trips_.empty()) return std::nullopt;
    // Queues only ever add time, so the quickest of each way is the truest.
    return (std::ranges::min(trips_, {}, &Trip::back).back -
            std::ranges::min(trips_, {}, &Trip::there).there) /
           2;
}

}  // namespace vitrine

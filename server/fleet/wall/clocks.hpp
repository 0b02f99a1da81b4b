#pragma once

#include <deque>
#include <optional>

namespace vitrine {

/// The unix time at which this machine's monotonic clock read 0. It moves only when the clock is
/// set, since chrony's steering bends both clocks alike.
double clock_epoch();

/// Clocks that have moved by less than this have not moved.
inline constexpr double clock_slack_seconds = 0.0005;

/// How far this machine's monotonic clock is ahead of the leader's, by round trips.
class ClockOffset {
public:
    /// `answered` is on the leader's clock.
    void add(double sent, double answered, double heard);
    void clear() { trips_.clear(); }
    /// Whether there have been trips enough for it to be worth a warning.
    bool settled() const;
    std::optional<double> seconds() const;

private:
    struct Trip {
        double there;
        double back;
    };

    std::deque<Trip> trips_;
};

}  // namespace vitrine

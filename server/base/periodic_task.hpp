#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace vitrine {

/// Runs a chore on a thread of its own, again and again, until it is destroyed.
class PeriodicTask {
public:
    /// The chore is given the instant, and returns the one at which it wants to run again. What it
    /// throws is logged.
    explicit PeriodicTask(std::function<double(double now)> chore);

    /// Runs it again without waiting.
    void wake();

private:
    std::mutex mutex_;  ///< guards woken_
    std::condition_variable_any alarm_;
    bool woken_ = false;
    std::jthread thread_;
};

/// Waits until an instant on the monotonic clock. False if the stop came first.
bool sleep_until(double instant, const std::stop_token& stop);

}  // namespace vitrine

#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "base/problem.hpp"

namespace vitrine {

/// A limited number of places, of which guests can take only some. Any thread may call it.
class Quota {
public:
    /// `what` sits in them, in the plural.
    Quota(const char* what, int limit, int guest_limit)
        : what_(what), limit_(limit), guest_limit_(guest_limit) {}

    /// The seat is free again when the last copy goes. Throws a Problem (Busy) if none is left.
    std::shared_ptr<void> take(bool guest) {
        const std::lock_guard lock(mutex_);
        if (taken_ == limit_ || (guest && guests_ == guest_limit_)) {
            throw Problem(Cause::Busy, "there are already " + std::to_string(taken_) + " " + what_ +
                                           ", and no room for more; try again when one has left");
        }
        count(guest, 1);
        return {this, [this, guest](void*) {
                    const std::lock_guard leaving(mutex_);
                    count(guest, -1);
                }};
    }

    int taken() const {
        const std::lock_guard lock(mutex_);
        return taken_;
    }

private:
    void count(bool guest, int step) {
        taken_ += step;
        if (guest) guests_ += step;
    }

    const char* what_;
    int limit_;
    int guest_limit_;
    mutable std::mutex mutex_;
    int taken_ = 0;
    int guests_ = 0;
};

}  // namespace vitrine

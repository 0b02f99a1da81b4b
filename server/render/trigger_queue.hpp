#pragma once

#include <cstdint>
#include <optional>

namespace vitrine {

/// Deals out the firings of one trigger, one to a frame. Those that frames cannot keep up with
/// are merged, or a flood, or a night of beats sent to a hidden layer, would play on for hours.
/// `fired` is the Show's count of them.
class TriggerQueue {
public:
    static constexpr double longest_wait_seconds = 5;

    /// For a frame in which the layer is hidden.
    void wait(std::uint64_t fired, double now) {
        if (fired > dealt_ + 1 && !queued_since_) queued_since_ = now;
    }

    /// Whether this frame fires.
    bool deal(std::uint64_t fired, double now) {
        if (!holds_more(fired)) return false;
        wait(fired, now);
        ++dealt_;
        if (queued_since_ &&
            (now - *queued_since_ > longest_wait_seconds || now < flooded_until_)) {
            dealt_ = fired;
            flooded_until_ = now + 1;
        }
        if (!holds_more(fired)) queued_since_.reset();
        return true;
    }

    bool holds_more(std::uint64_t fired) const { return dealt_ < fired; }

private:
    std::uint64_t dealt_ = 0;
    std::optional<double> queued_since_;
    double flooded_until_ = 0;
};

}  // namespace vitrine

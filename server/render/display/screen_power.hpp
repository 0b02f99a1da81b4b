#pragma once

#include <optional>

struct _XDisplay;

namespace vitrine {

/// Keeps an X screen from blanking, or puts it to sleep. Does nothing where there is no X server.
class ScreenPower {
public:
    ScreenPower();
    ScreenPower(const ScreenPower&) = delete;
    ScreenPower& operator=(const ScreenPower&) = delete;
    ~ScreenPower();

    /// Call it at least every second or so.
    void keep(bool standby, double now);

private:
    _XDisplay* connection_;
    bool asleep_ = false;
    bool was_enabled_ = true;
    std::optional<double> nudged_;
};

}  // namespace vitrine

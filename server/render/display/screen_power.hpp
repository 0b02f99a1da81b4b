#pragma once

#include <functional>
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
    /// Puts back what `step` does to the screen saver's settings.
    void keep_saver_settings(const std::function<void()>& step);

private:
    _XDisplay* connection_;
    std::optional<bool> asleep_;
    bool was_enabled_ = true;
    std::optional<double> nudged_;
};

}  // namespace vitrine

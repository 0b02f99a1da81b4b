#include "link/watchdog.hpp"

#include <algorithm>
#include <utility>

namespace vitrine {

Silence Watchdog::look(const Pulse& pulse, double now, const std::function<char()>& state) {
    // Time in which the server itself stood still, as after Ctrl-Z, is not held against the child.
    const double passed = std::min(now - std::exchange(looked_, now), 0.25);
    const std::uint32_t beats = pulse.beats;
    const std::uint32_t gl_calls = pulse.gl_calls;
    const bool in_same_call = std::exchange(gl_calls_, gl_calls) == gl_calls && gl_calls % 2 != 0;
    if (std::exchange(beats_, beats) != beats) {
        silent_ = stopped_ = compiling_ = 0;
        return Silence::None;
    }

    // A driver that compiles is busy. One that waits for a shader to finish is asleep.
    const char letter = state();
    if (letter == 'T' || letter == 't') {
        stopped_ += passed;
    } else if (in_same_call && letter == 'R') {
        compiling_ += passed;
    } else {
        silent_ += passed;
    }
    if (stopped_ > stop_seconds) return Silence::Stopped;
    const double limit = pulse.phase == Phase::Display ? display_seconds : hang_seconds;
    return silent_ > limit || compiling_ > compile_seconds ? Silence::Hung : Silence::None;
}

}  // namespace vitrine

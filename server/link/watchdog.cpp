#include "link/watchdog.hpp"

#include <algorithm>
#include <utility>

namespace vitrine {

Silence Watchdog::look(const Pulse& pulse, double now, const std::function<Activity()>& activity) {
    // Time in which the server itself stood still, as after Ctrl-Z, is not held against the child.
    const double passed = std::min(now - std::exchange(looked_, now), 0.25);
    const std::uint32_t beats = pulse.beats;
    const std::uint32_t gl_calls = pulse.gl_calls;
    const bool in_same_call = std::exchange(gl_calls_, gl_calls) == gl_calls && gl_calls % 2 != 0;
    if (std::exchange(beats_, beats) != beats) {
        silent_ = stopped_ = compiling_ = 0;
        cpu_seconds_.reset();
        return Silence::None;
    }

    const Activity seen = activity();
    const double used =
        seen.cpu_seconds - std::exchange(cpu_seconds_, seen.cpu_seconds).value_or(seen.cpu_seconds);
    // Nor is time in which it only waited for a core.
    const double granted = seen.runnable ? std::clamp(used, 0.0, passed) : passed;
    // A driver that compiles is busy, on the calling thread or on one of its own. One that waits
    // for a shader to finish is not.
    const bool compiles =
        seen.main_state == 'R'
            ? in_same_call && !pulse.awaits_gl
            : seen.driver_runnable || (seen.helper_runnable && (in_same_call || pulse.awaits_gl));
    if (seen.main_state == 'T' || seen.main_state == 't') {
        stopped_ += passed;
    } else {
        (compiles ? compiling_ : silent_) += granted;
    }

    if (stopped_ > stop_seconds) return Silence::Stopped;
    const double limit = pulse.phase == Phase::Display ? display_seconds : hang_seconds;
    return silent_ > limit || compiling_ > compile_seconds ? Silence::Hung : Silence::None;
}

}  // namespace vitrine

#include "render/frame_forecast.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <thread>

#include "base/problem.hpp"
#include "render/gl_state.hpp"

namespace vitrine {

void require_bearable_frames(OfflineRenderer& offline, PictureSize tried, double pixels) {
    constexpr double longest_frame_seconds = 4;
    if (pixels <= 0 || !gl_is_software()) return;
    const double cores = std::max(std::thread::hardware_concurrency(), 1U);
    double time = 0;
    const auto seconds_for = [&](PictureSize size) {
        const std::clock_t start = std::clock();
        offline.draw(time += 0.1, size).read();
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / cores;
    };
    const double scale = pixels / (tried.width * tried.height);
    if (seconds_for(tried) * scale < longest_frame_seconds) return;

    // That frame may have included a compile, and a buffer of a fixed size costs the same at any.
    const double again = seconds_for(tried);
    const double forecast = (again - seconds_for({1, 1})) * scale;
    if (forecast < longest_frame_seconds) return;
    throw Problem(
        Cause::WrongValue,
        fmt::format("it is too slow: one frame would take about {:.0f} s on this display. "
                    "Look for a loop that never ends",
                    forecast));
}

}  // namespace vitrine

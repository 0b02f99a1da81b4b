#include "show/clock_signals.hpp"

#include <chrono>
#include <cmath>
#include <ctime>

namespace vitrine {

std::optional<SignalReading> clock_signal(std::string_view name, const Show& show, double now) {
    if (name == "tempo.phase") {
        const double beats = show.tempo.beats_at(show.output, now);
        return SignalReading{.number = beats - std::floor(beats), .instant = now};
    }
    if (name != "clock.day") return std::nullopt;
    const double unix_time =
        std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
    const auto second = static_cast<std::time_t>(unix_time);
    std::tm local{};
    localtime_r(&second, &local);
    constexpr double day = 86400;
    return SignalReading{
        .number = std::fmod(unix_time + static_cast<double>(local.tm_gmtoff), day) / day,
        .instant = now};
}

}  // namespace vitrine

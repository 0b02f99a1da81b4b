#include "show/clock_signals.hpp"

#include <cmath>

#include "base/clock.hpp"

namespace vitrine {

std::optional<SignalReading> clock_signal(std::string_view name, const Show& show, double now) {
    if (name == "tempo.phase") {
        const double beats = show.tempo.beats_at(show.output, now);
        return SignalReading{.number = beats - std::floor(beats), .instant = now};
    }
    if (name != "clock.day") return std::nullopt;
    constexpr double day = 86400;
    const double unix_time = unix_now();
    const auto offset = static_cast<double>(local_offset(static_cast<std::int64_t>(unix_time)));
    return SignalReading{.number = std::fmod(unix_time + offset, day) / day, .instant = now};
}

}  // namespace vitrine

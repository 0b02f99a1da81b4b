#pragma once

#include "show/show.hpp"
#include "show/signals.hpp"

namespace vitrine {

/// The built-in signals that nobody measures, since they follow from the clocks.
inline constexpr std::array clock_signal_names{"clock.day", "tempo.phase"};

/// Nothing for any other name.
std::optional<SignalReading> clock_signal(std::string_view name, const Show& show, double now);

}  // namespace vitrine

#pragma once

// Names the plugin in whose code a process dies, on whichever thread.

#include <cstddef>

#include "link/pulse.hpp"

namespace vitrine {

/// From now on a fatal signal or a call of exit is noted in `pulse`, and ends the process at once.
/// Call it on the main thread.
void install_crash_handler(Pulse& pulse);

/// Ends the process for a cause that is no effect's fault.
[[noreturn]] void end_blameless();

/// Ends a process that cannot go on. `note` is Guilty or Suspect, and `effect` may be empty.
[[noreturn]] void give_up(ExitNote note, std::string_view effect, std::string_view reason);

/// Says whose code lies at these addresses. The latest claim counts, and outlives an unloading,
/// since a thread that a plugin left running crashes just there.
void claim_code(std::string_view effect, const void* start, std::size_t bytes);

}  // namespace vitrine

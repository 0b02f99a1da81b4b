#pragma once

#include "show/show.hpp"

namespace vitrine {

/// Moves every anchor, so that the show is at `now + seconds` what it would have been at `now`.
void shift_instants(Show& show, double seconds);

}  // namespace vitrine

#pragma once

#include "show/osc.hpp"

namespace vitrine {

class Venue;

/// Does what one OSC message asks. Throws a Problem for a wrong address or value.
void route_osc(Venue& venue, const std::string& address, const std::vector<OscValue>& values);

}  // namespace vitrine

#pragma once

#include <vector>

#include "show/param.hpp"

namespace vitrine {

/// The values of a parameter that are most likely to trip an effect up.
std::vector<Value> extremes_of(const ParamSpec& spec);

}  // namespace vitrine

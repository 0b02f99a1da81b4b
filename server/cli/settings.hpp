#pragma once

#include <string>
#include <vector>

namespace vitrine {

class Easel;

/// Applies the arguments of --set, each ID=VALUE. Throws a UsageError.
void apply_settings(Easel& easel, const std::vector<std::string>& settings);

}  // namespace vitrine

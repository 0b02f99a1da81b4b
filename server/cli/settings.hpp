#pragma once

#include <string>
#include <vector>

namespace vitrine {

class OfflineRenderer;

/// Applies the arguments of --set, each ID=VALUE. Throws a UsageError.
void apply_settings(OfflineRenderer& offline, const std::vector<std::string>& settings);

}  // namespace vitrine

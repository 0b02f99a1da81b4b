#pragma once

#include "cli/check/verdict.hpp"

namespace vitrine {

class LoadedEffect;

/// Looks for the mistakes in a descriptor that do not stop it from loading.
Verdict check_declaration(const LoadedEffect& effect);

}  // namespace vitrine

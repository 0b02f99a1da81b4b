#pragma once

#include <vitrine/abi.h>

#include "show/effect.hpp"

namespace vitrine {

/// A plugin's descriptor in this release's layout: fields that the plugin did not know are zero.
/// Throws a Problem for one of another ABI, or with a function missing.
vitrine_effect read_descriptor(const vitrine_effect* exported);

/// Throws a Problem that names the first thing wrong with the declaration.
EffectInfo describe(const vitrine_effect& effect);

}  // namespace vitrine

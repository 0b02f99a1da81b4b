#pragma once

// Values in full, anchors and all, for another process of the same program. A wall's messages
// carry the Show in this form too, so a change to it needs a new `wall_version`.

#include "base/json.hpp"
#include "show/show.hpp"

namespace vitrine {

Json to_wire(const Show& show);
Json to_wire(const EffectInfo& info);
Show show_from_wire(const Json& json);
/// Checks the declaration again, since the sender has run a plugin's code.
EffectInfo effect_from_wire(const Json& json);

}  // namespace vitrine

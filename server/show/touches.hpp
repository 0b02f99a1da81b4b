#pragma once

// The presses of several people at once, on layers whose effects take them all.

#include "show/pointer.hpp"

namespace vitrine {

inline constexpr std::size_t max_touches = 16;

/// The press that this owner holds, or null.
const Touch* touch_of(const Show& show, const std::string& owner);

/// Begins, moves or ends the owner's touch, and gives its layer if there is one. `layer` is where a
/// press would begin: empty if that layer takes one pointer only.
std::optional<std::string> follow_touch(Show& show, const PointerEvent& event,
                                        const std::string& layer, double now);

/// Drops the touches that ended a while ago, and those whose owners have fallen silent.
void drop_old_touches(Show& show, double now);

}  // namespace vitrine

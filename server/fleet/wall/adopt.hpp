#pragma once

#include "show/show.hpp"

namespace vitrine {

/// The leader's show, made a follower's: with its instants moved by `shift`, and with what stays
/// the follower's `own`. `before` is what the same leader sent last, if anything.
Show adopt_show(Show led, const Show* before, const Show& own, double shift);

}  // namespace vitrine

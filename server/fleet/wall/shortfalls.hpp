#pragma once

// What in a show cannot be the same on every screen of a wall.

#include "library/images.hpp"
#include "show/change.hpp"

namespace vitrine {

/// Those on the screen whose picture depends on earlier frames: they have a memory, or a rate that
/// is bound, which each renderer sums for itself.
std::set<std::string> drifting_effects(const Show& show, const Library& library);

/// A sentence for each image on the screen that no leader can send.
std::set<std::string> unshared_images(const Show& show, const Library& library, Images& images);

}  // namespace vitrine

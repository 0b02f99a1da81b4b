#pragma once

#include "library/images.hpp"
#include "library/presets.hpp"

namespace vitrine {

// An image that the show or a preset uses cannot go, nor become something of no use to it. Both
// throw a Problem (Conflict) that says where it is used.

void require_replaceable(const std::string& image, const ImageFacts& replacement, const Show& show,
                         const Library& library);
void require_unused(const std::string& image, const Show& show, const Library& library,
                    Presets& presets);

}  // namespace vitrine

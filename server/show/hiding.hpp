#pragma once

// Whether anything of a layer can be seen.

#include <map>
#include <string>

#include "show/show.hpp"

namespace vitrine {

inline constexpr int mask_side = 48;

/// By layer id, where it hides all that lies under it: `mask_side` rows of as many letters, from
/// the top, with '1' for opaque. Only the renderer knows. A layer with no entry hides nothing.
using OpaqueMasks = std::map<std::string, std::string>;

/// The masks as they would be if every layer were opaque.
OpaqueMasks solid_masks(const Show& show);

/// True if it is off, clear, blacked out, off the canvas or covered. `layer` is one of the show's.
bool is_hidden(const Show& show, const Layer& layer, const OpaqueMasks& masks, double aspect,
               double now);

}  // namespace vitrine

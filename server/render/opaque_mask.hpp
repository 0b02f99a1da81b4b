#pragma once

#include <string>

#include "render/surface.hpp"

namespace vitrine {

/// Where a picture is opaque, as show/hiding.hpp has it. Waits for GL.
std::string opaque_mask(const Surface& picture);

}  // namespace vitrine

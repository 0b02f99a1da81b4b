#pragma once

#include <string>
#include <string_view>

#include "loaders/shader/outline.hpp"

namespace vitrine {

/// Whether GLSL has a function of this name.
bool is_builtin_function(std::string_view name);

/// In GLSL ES a function named like a built-in one joins it; on the desktop it hides all its forms.
/// This declares the hidden forms again beside the author's, and returns the code that they call,
/// which must come first in the shader.
std::string keep_builtin_overloads(Code& code);

}  // namespace vitrine

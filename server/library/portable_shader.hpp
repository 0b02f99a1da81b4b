#pragma once

#include "library/zip_archive.hpp"
#include "show/effect.hpp"

namespace vitrine {

/// A shader and all that it includes and imports, named as they would lie in a confined folder.
/// What lies outside the shader's own folder moves into NAME.files/, and the text that names it is
/// changed to suit. A plugin is never among them.
FileContents portable_shader(const EffectFiles& files);

}  // namespace vitrine

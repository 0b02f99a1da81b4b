#pragma once

#include "text/typesetter.hpp"

namespace vitrine {

/// The names of a TrueType or OpenType font, or of the first in a collection. Throws what is wrong
/// with any other file.
FontNames examine_font_file(const std::string& path);

}  // namespace vitrine

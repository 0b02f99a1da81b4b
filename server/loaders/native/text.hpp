#pragma once

// This process's use of Pango, which cannot be unloaded and so belongs to no one object. All of it
// is for the thread that calls effects.

#include "text/typesetter.hpp"

namespace vitrine {

/// Says where the uploaded fonts are. They are read when text is next laid out, and again after
/// `version` has changed. Loads nothing.
void use_uploaded_fonts(const std::string& folder, std::uint64_t version);

/// Counts the changes that `use_uploaded_fonts` has seen.
std::uint64_t font_changes();

/// Has another thread load the module and read the fonts, which takes several frames' time. Returns
/// whether `typesetter` would now have no need to wait for that.
bool prepare_typesetter();

/// Loads the module at the first call. Throws a Problem if it cannot.
Typesetter& typesetter();

}  // namespace vitrine

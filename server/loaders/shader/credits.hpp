#pragma once

#include <string>
#include <string_view>

#include "show/effect.hpp"

namespace vitrine {

/// Fills in an author and a licence that are still empty, from the comments at the top of `code`.
/// Those further down are more often about a borrowed function.
void read_credits(std::string_view code, EffectInfo& info);

/// Whether any line of the code names a licence.
bool mentions_license(std::string_view code);

/// On one line and without spaces round it. What is over `limit` bytes gives way to dots.
std::string one_line(std::string_view text, std::size_t limit);

}  // namespace vitrine

#pragma once

#include "base/json.hpp"

namespace vitrine {

/// An effect's error as a list of {"line", "message"}, with "tab" where it is in a tab of an
/// export. `line` is null for one that has no place in the file at `path`.
Json shader_problems(std::string_view error, std::string_view path);

}  // namespace vitrine

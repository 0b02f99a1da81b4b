#pragma once

#include <string_view>

// A preset or an image is stored under its own name, so that people can tell the files apart and
// add their own. What cannot be a file's name is refused.

namespace vitrine {

/// Leaves room for endings within the 255 bytes that file systems allow.
inline constexpr std::size_t max_name_bytes = 200;

bool is_good_name(std::string_view name);

/// Throws a Problem (WrongValue) with the reason. `kind` is, say, "a preset".
void check_name(std::string_view kind, std::string_view name);

/// Whether `one` is listed before `other`: letter case aside, and numbers by their value.
bool name_before(std::string_view one, std::string_view other);

}  // namespace vitrine

#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace vitrine {

/// Only ASCII letters change.
std::string lower_case(std::string_view text);

/// In any letter case. `extension` is in lower case, and begins with its dot.
bool has_extension(std::string_view path, std::string_view extension);

/// Nothing unless the whole text is one number, which may be NaN or an infinity.
std::optional<double> parse_number(std::string_view text);

/// With commas, and "and more" if there are over `most`.
std::string short_list(std::span<const std::string> items, std::size_t most);

/// 32 hexadecimal digits that nobody can guess.
std::string random_hex();

}  // namespace vitrine

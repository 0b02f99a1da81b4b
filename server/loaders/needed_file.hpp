#pragma once

#include <string>

namespace vitrine {

/// A whole regular file. Throws a Problem if it cannot be read or is longer than `limit`.
std::string read_needed_file(const std::string& path, std::size_t limit);

}  // namespace vitrine

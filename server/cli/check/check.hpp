#pragma once

#include <string>
#include <vector>

namespace vitrine {

/// The hidden subcommand that tries one file, as a child of `vitrine check`.
inline constexpr const char* checker_role = "checker";

int run_check(const std::vector<std::string>& files);
int run_checker();

}  // namespace vitrine

#pragma once

#include <map>
#include <string>
#include <vector>

namespace vitrine {

/// The options in a TOML file, by name without the dashes, each with its values as they would be
/// typed. Paths are taken from the file's own folder. Throws a UsageError that gives the line.
std::map<std::string, std::vector<std::string>> read_config(const std::string& path);

}  // namespace vitrine

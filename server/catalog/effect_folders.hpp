#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace vitrine {

inline constexpr int max_subfolder_depth = 4;
inline constexpr std::size_t max_subfolders = 1000;

/// By its name alone.
bool may_be_effect_file(const std::filesystem::path& path);

/// The folders under `folders` in which shaders are looked for, the oldest first. Left out are
/// links, hidden ones, a plugin's sources or build, and all under `confined_folder`.
std::vector<std::string> find_subfolders(const std::vector<std::string>& folders,
                                         const std::string& confined_folder);

}  // namespace vitrine

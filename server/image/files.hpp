#pragma once

#include <filesystem>
#include <string>
#include <vector>

// Finding and reading pictures' files, without decoding them. Failures throw a Problem.

namespace vitrine {

/// All of a plain file of at most max_picture_bytes.
std::string read_picture_file(const std::filesystem::path& path);

/// As much of a plain file as tells its format.
std::string read_format_head(const std::filesystem::path& path);

/// The files of a folder that are taken for its faces, and none of those that lie beside them.
std::vector<std::filesystem::path> face_files(const std::filesystem::path& folder);

}  // namespace vitrine

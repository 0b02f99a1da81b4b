#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>

// What those who read shader files and those who store them agree on.

namespace vitrine {

/// Where shaders that came through the API are kept. It is the confined folder of effects: it holds
/// no plugins, and its files can include and import nothing outside it.
std::string shader_folder(const std::filesystem::path& data_folder);

/// Whether the path is the folder or something under it, once links are followed. Neither need
/// exist.
bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder);

/// Throws a Problem (WrongValue) unless a file that a shader needs may be stored at this path under
/// the shaders' folder. It may be a hidden one.
void check_shader_path(const std::filesystem::path& path);

/// Of the vertex shader beside an ISF file, the likeliest first.
inline constexpr std::array<std::string_view, 4> vertex_extensions{".vs", ".VS", ".vert", ".VERT"};

/// How the error of a file ends if it can only be meant for including.
inline constexpr std::string_view lacks_entry_point =
    "it has no ISF header, and no function main or mainImage";

/// Whether a JSON file is meant as a Shadertoy export, even a broken one.
bool holds_export(const std::filesystem::path& path);
/// What an error has before ":LINE: " for a tab of an export, whose lines count from the tab's top.
std::string tab_place(std::string_view path, std::string_view tab);

/// What stands for an imported image among a shader's companions. It changes when the file does.
std::string import_stamp(const std::filesystem::path& path);
bool is_import_stamp(std::string_view companion);

}  // namespace vitrine

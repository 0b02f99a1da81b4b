#include "store/shader_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "store/files.hpp"
#include "store/names.hpp"

namespace vitrine {
namespace {

constexpr std::string_view import_stamp_prefix = "an imported image, version ";

}  // namespace

std::string shader_folder(const std::filesystem::path& data_folder) {
    return (std::filesystem::absolute(data_folder) / "shaders").lexically_normal();
}

bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder) {
    std::error_code inner_error;
    std::error_code outer_error;
    const auto inner = std::filesystem::weakly_canonical(path, inner_error);
    const auto outer = std::filesystem::weakly_canonical(folder, outer_error);
    return !inner_error && !outer_error && std::ranges::mismatch(outer, inner).in1 == outer.end();
}

void check_shader_path(const std::filesystem::path& path) {
    // The root of an absolute path fails as a name, and so do "." and "..".
    for (const std::string part : path) {
        check_name("a shader's file", part.substr(part.starts_with('.') ? 1 : 0));
    }
}

bool holds_export(const std::filesystem::path& path) {
    // Only the short "info" comes before the tabs.
    std::string start(std::size_t{1} << 16, '\0');
    const std::optional<FileStamp> stamp = file_stamp(path);
    if (!stamp || stamp->folder) return false;
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start.find("\"renderpass\"") != std::string::npos;
}

std::string tab_place(std::string_view path, std::string_view tab) {
    return fmt::format("{} ({})", path, tab);
}

std::string import_stamp(const std::filesystem::path& path) {
    return fmt::format("{}{}", import_stamp_prefix, file_stamp(path).value_or(FileStamp{}).version);
}

bool is_import_stamp(std::string_view companion) {
    return companion.starts_with(import_stamp_prefix);
}

}  // namespace vitrine

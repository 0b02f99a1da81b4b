#include "store/shader_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "store/files.hpp"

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

std::string import_stamp(const std::filesystem::path& path) {
    return fmt::format("{}{}", import_stamp_prefix, file_stamp(path).value_or(FileStamp{}).version);
}

bool is_import_stamp(std::string_view companion) {
    return companion.starts_with(import_stamp_prefix);
}

}  // namespace vitrine

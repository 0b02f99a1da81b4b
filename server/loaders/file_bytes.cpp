#include "loaders/file_bytes.hpp"

#include "show/problem.hpp"
#include "store/files.hpp"

namespace vitrine {

std::string read_file(const std::string& path, std::size_t limit) {
    std::optional<std::string> bytes = read_file(std::filesystem::path(path), limit);
    if (!bytes) throw Problem(Cause::NotFound, "there is no file " + path);
    return std::move(*bytes);
}

}  // namespace vitrine

#include "loaders/needed_file.hpp"

#include "base/problem.hpp"
#include "store/files.hpp"

namespace vitrine {

std::string read_needed_file(const std::string& path, std::size_t limit) {
    std::optional<std::string> bytes = read_file(path, limit);
    if (!bytes) throw Problem(Cause::NotFound, "there is no file " + path);
    return std::move(*bytes);
}

}  // namespace vitrine

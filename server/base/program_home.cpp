#include "base/program_home.hpp"

namespace vitrine {

std::filesystem::path program_home() {
    const auto beside = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    return std::filesystem::exists(beside / "CMakeCache.txt") ? beside
                                                              : beside / VITRINE_INSTALLED_HOME;
}

}  // namespace vitrine

#include "modules/load.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <filesystem>

#include "base/problem.hpp"

namespace vitrine {

void* module_symbol(const std::string& name, const char* symbol) {
    const auto beside = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    const bool installed = !std::filesystem::exists(beside / "CMakeCache.txt");
    const auto file =
        (installed ? beside / VITRINE_INSTALLED_HOME : beside) / fmt::format("vitrine-{}.so", name);
    void* module = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (void* found = module ? dlsym(module, symbol) : nullptr) return found;
    throw Problem(Cause::Internal, fmt::format("cannot load the {} module: {}", name, dlerror()));
}

}  // namespace vitrine

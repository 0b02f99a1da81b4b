#include "modules/load.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include "base/problem.hpp"
#include "base/program_home.hpp"

namespace vitrine {

void* module_symbol(const std::string& name, const char* symbol) {
    const auto file = program_home() / fmt::format("vitrine-{}.so", name);
    void* module = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (void* found = module ? dlsym(module, symbol) : nullptr) return found;
    throw Problem(Cause::Internal, fmt::format("cannot load the {} module: {}", name, dlerror()));
}

}  // namespace vitrine

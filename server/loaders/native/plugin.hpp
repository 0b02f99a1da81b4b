#pragma once

#include "loaders/module.hpp"

namespace vitrine {

/// The library and, while NAME.sources lies beside it, the GLSL in the folder which that names.
EffectFiles read_plugin(const std::string& path);

std::unique_ptr<Module> load_plugin(const EffectFiles& files, Mapping mapping);

}  // namespace vitrine

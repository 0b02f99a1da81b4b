#include "loaders/module.hpp"

#include "loaders/native/plugin.hpp"

namespace vitrine {

EffectFiles read_effect(const std::string& path) {
    if (is_native_path(path)) return read_plugin(path);
    throw Problem(Cause::WrongValue,
                  path + " is neither a plugin (.so) nor a shader file (.fs, .isf, .frag, .glsl)");
}

std::unique_ptr<Module> load_effect(const EffectFiles& files, Mapping mapping) {
    return load_plugin(files, mapping);
}

}  // namespace vitrine

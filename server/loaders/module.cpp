#include "loaders/module.hpp"

#include "loaders/native/plugin.hpp"
#include "loaders/shader/shader_module.hpp"
#include "store/shader_files.hpp"

namespace vitrine {

EffectFiles read_effect(const std::string& path, const std::string& confined_folder) {
    const bool confined =
        !confined_folder.empty() &&
        lies_within(std::filesystem::absolute(path).parent_path(), confined_folder);
    if (is_native_path(path) && confined) {
        throw Problem(
            Cause::WrongValue,
            path + " is not loaded: that folder is for shaders only; move it to effects/");
    }
    if (is_native_path(path)) return read_plugin(path);
    if (is_shader_path(path)) return read_shader(path, confined ? confined_folder : "");
    throw Problem(
        Cause::WrongValue,
        path + " is neither a plugin (.so) nor a shader file (.fs, .isf, .frag, .glsl, .json)");
}

std::unique_ptr<Module> load_effect(const EffectFiles& files, Mapping mapping) {
    return is_native_path(files.path) ? load_plugin(files, mapping) : load_shader(files);
}

}  // namespace vitrine

#pragma once

#include <memory>
#include <string>

#include "loaders/module.hpp"

namespace vitrine {

/// A shader file, with its vertex shader and what they include as companions. An imported image is
/// a companion too, but only a stamp stands for it: it is read when the shader starts.
/// Unless `confined_folder` is empty, a companion outside it is refused before it is looked for.
EffectFiles read_shader(const std::string& path, const std::string& confined_folder);

/// Reads what the file declares. Nothing is translated or compiled before `create`.
std::unique_ptr<Module> load_shader(const EffectFiles& files);

}  // namespace vitrine

#pragma once

#include "loaders/shader/declaration.hpp"

namespace vitrine {

/// By its extension, or because it begins as JSON does and no GLSL can.
bool is_export(const EffectFiles& files);

/// The JSON of Shadertoy's API, or of its page's own export.
ShaderDeclaration declare_export(const EffectFiles& files);

}  // namespace vitrine

#pragma once

#include "loaders/shader/declaration.hpp"
#include "loaders/shader/source.hpp"

namespace vitrine {

inline constexpr int shadertoy_channels = 4;

/// A shader with no header: Shadertoy's `mainImage`, or `main` with glslViewer's uniforms. Its
/// controls are the uniforms that nothing else feeds.
ShaderDeclaration declare_plain_shader(const EffectFiles& files);

/// The text of one of an effect's files, with includes taken from its companions.
ShaderSource source_of(const EffectFiles& files, const std::string& path);

}  // namespace vitrine

#pragma once

#include "loaders/shader/declaration.hpp"
#include "loaders/shader/source.hpp"

namespace vitrine {

/// A shader with no header: Shadertoy's `mainImage`, a `transition`, or `main` with some
/// host's uniforms. Its controls are the uniforms that nothing else feeds.
ShaderDeclaration declare_plain_shader(const EffectFiles& files);

/// The text of one of an effect's files, with includes taken from its companions.
ShaderSource source_of(const EffectFiles& files, const std::string& path);
/// The same for the fragment shader that a pass runs.
ShaderSource source_of(const EffectFiles& files, const PassSpec& pass);

}  // namespace vitrine

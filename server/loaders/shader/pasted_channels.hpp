#pragma once

#include "loaders/shader/declaration.hpp"
#include "loaders/shader/tokens.hpp"

namespace vitrine {

/// A pasted Shadertoy tab does not say what its channels held. Each that it uses becomes an image
/// parameter, which begins as the keyboard, the sound or noise if it is only ever read as one.
void add_pasted_channel(const std::string& name, const GlslTokens& tokens,
                        ShaderDeclaration& shader, PassSpec& pass);

}  // namespace vitrine

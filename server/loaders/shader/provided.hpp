#pragma once

#include <string>
#include <vector>

#include "loaders/shader/declaration.hpp"
#include "loaders/shader/own_names.hpp"

namespace vitrine {

/// Declares the uniforms that the host provides and that the shader `mentions`. Where the shader
/// declares one itself, only one of the two declarations is left.
std::string declare_uniforms(const ShaderDeclaration& shader, const Names& mentions,
                             const OwnNames& own, Code& code,
                             const std::vector<Variable>& variables);

/// The host's images are premultiplied and a shader expects straight alpha, so this wraps each
/// lookup in one of them. Buffers hold whatever the shader wrote, and are left alone.
void straighten_lookups(const ShaderDeclaration& shader, GlslTokens& tokens);

/// Replaces IMG_SIZE(name) by a uniform, which is right for a buffer not yet drawn too.
void name_image_sizes(const ShaderDeclaration& shader, GlslTokens& tokens);

}  // namespace vitrine

#pragma once

#include <string>
#include <vector>

#include "loaders/shader/declaration.hpp"
#include "loaders/shader/own_names.hpp"

namespace vitrine {

/// Declares the uniforms that the host provides and that the shader `mentions`. Where the shader
/// declares one itself, only one of the two declarations is left.
std::string declare_uniforms(const ShaderDeclaration& shader, const PassSpec& pass,
                             const Names& mentions, const OwnNames& own, Code& code,
                             const std::vector<Variable>& variables);

/// The host's images are premultiplied and a shader expects straight alpha, so this wraps each
/// lookup in one of them. Buffers hold whatever the shader wrote, and are left alone.
void straighten_lookups(const ShaderDeclaration& shader, GlslTokens& tokens);

/// Replaces IMG_SIZE(name) by a uniform, which is right for a buffer not yet drawn too.
void name_image_sizes(const ShaderDeclaration& shader, GlslTokens& tokens);

/// Converters from Shadertoy make `iMouse` a point and leave `iMouse.z` in the code. This gives
/// the point back its other two parts.
void complete_mouse(const ShaderDeclaration& shader, Code& code,
                    const std::vector<Variable>& variables);

/// A pasted Shadertoy shader does not say which of its channels is a cube map. This lets any
/// channel be looked up by a direction, as a panorama.
void allow_directions(const PassSpec& pass, GlslTokens& tokens, const OwnNames& own);

}  // namespace vitrine

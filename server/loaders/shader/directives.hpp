#pragma once

#include "loaders/shader/declaration.hpp"
#include "loaders/shader/source.hpp"

// The directives of VS Code's Shader Toy extension: #iChannel0, #iUniform and #iKeyboard.

namespace vitrine {

bool is_editor_directive(std::string_view directive);
bool has_editor_directives(const GlslTokens& tokens);

/// The shaders and pictures that its channels name.
std::vector<std::string> channel_files(const ShaderSource& source);

/// A pass for each shader that a channel names, and last one for the file itself.
ShaderDeclaration declare_with_directives(const EffectFiles& files);

/// The functions and constants of #iKeyboard, if the code has that line.
std::string keyboard_at_rest(const GlslTokens& tokens);

}  // namespace vitrine

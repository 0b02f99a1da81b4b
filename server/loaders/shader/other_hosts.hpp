#pragma once

#include "loaders/shader/declaration.hpp"
#include "loaders/shader/outline.hpp"
#include "loaders/shader/source.hpp"

// What GLSL Sandbox, Bonzomatic and gl-transitions give a shader, and the hosts that are refused.

namespace vitrine {

bool is_for_bonzomatic(const Names& words);

/// Feeds a sampler that one of these hosts fills. Returns false for a uniform of any other kind.
bool add_host_sampler(const Variable& uniform, ShaderDeclaration& shader, PassSpec& pass);

/// A file with `vec4 transition(vec2 uv)`, whose uniforms have their defaults in comments.
ShaderDeclaration declare_gl_transition(std::string_view text, Code& code,
                                        const std::vector<Variable>& variables);

/// Throws a Problem that names the program for which the code was written, if it cannot run here.
void refuse_other_hosts(const ShaderSource& source, Code& code, bool has_entry);

/// Bonzomatic's template declares images that need OpenGL 4.2, and few shaders use them.
void drop_unused_images(Code& code);

}  // namespace vitrine

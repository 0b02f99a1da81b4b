#pragma once

#include <string>

#include "loaders/shader/outline.hpp"

// There is no mesh: only a flat rectangle that fills the target. These give the names that other
// hosts use for such a rectangle their values.

namespace vitrine {

/// The vertex shader for a fragment shader that comes without one. An input whose name tells
/// nothing goes from the shader to `unfed`, so that reading it is an error on every driver.
std::string plain_vertex_shader(GlslTokens& fragment, Names& unfed);

/// Turns the attributes of an author's vertex shader into variables, and makes its matrices the
/// identity.
void feed_vertex_inputs(Code& code, const std::vector<Variable>& variables);

}  // namespace vitrine

#pragma once

#include <string>

#include "loaders/shader/own_names.hpp"

// Edits that let code written for GLSL 1.20 or ES 1.00, and for drivers that forgive, mean the same
// in GLSL 3.30. None of them moves a token to another line.

namespace vitrine {

/// Removes #version, #extension and #line, and returns the lines that the shader must begin with.
std::string lift_directives(GlslTokens& tokens);

/// Makes tests of GL_ES and __VERSION__ come out as in WebGL 2.
void answer_as_webgl(GlslTokens& tokens);

/// Writes `struct` for a macro that stands for it, so that members are not taken for variables.
void spell_out_structs(GlslTokens& tokens);

/// Renames what GLSL 3.30 calls otherwise or has reserved.
void modernize_words(GlslTokens& tokens, const OwnNames& own, bool vertex);

/// GLSL leaves `pow(x, 3.0)` undefined for a negative x. Many drivers give the cube, and shaders
/// count on it; others give no number at all.
void allow_negative_bases(Code& code);

/// A GPU divides by zero to get infinity, which `smin(a, b, 0.0)` and `smoothstep(a, a, x)` count
/// on. Mesa's software renderer drops all that follows from a zero that it can see while compiling.
void allow_zero_divisors(Code& code, const OwnNames& own);

}  // namespace vitrine

#pragma once

// The process's one table of GL entry points.

#include <vitrine/gl.h>

#include <atomic>
#include <cstdint>

namespace vitrine {

/// Fills the table for the current context. Throws a Problem if that is not OpenGL 3.3.
void load_gl(GLADloadfunc loader);

/// An entry point for a plugin, or null.
GLADapiproc gl_function(const char* name);

/// Has `calls` count up on entering and on leaving each GL call in which a driver may compile, so
/// that it is odd inside one. That is how a slow compile is told from a hang.
void count_compiling_calls(std::atomic<std::uint32_t>& calls);

}  // namespace vitrine

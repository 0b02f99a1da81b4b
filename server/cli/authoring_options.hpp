#pragma once

// The command line of the subcommands for effects' authors. Only main.cpp includes this.

#include <CLI/CLI.hpp>

namespace vitrine {

inline void add_authoring(CLI::App& /*app*/, std::function<int()>& /*action*/) {}

}  // namespace vitrine

#pragma once

#include "loaders/shader/own_names.hpp"

namespace vitrine {

/// WebGL starts every variable at zero, and many shaders count on it. `code` is that of `tokens`.
void start_at_zero(GlslTokens& tokens, Code& code, const std::vector<Variable>& variables,
                   const OwnNames& own);

}  // namespace vitrine

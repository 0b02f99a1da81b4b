#include <fmt/format.h>

#include "cli/commands.hpp"
#include "remote/access/tokens.hpp"

namespace vitrine {

int run_token(const TokenOptions& options) {
    Tokens tokens(options.data);
    const http::Role role = options.guest ? http::Role::Guest : http::Role::Owner;
    fmt::print("{}\n", options.replace ? tokens.replace(role) : tokens.get(role));
    return 0;
}

}  // namespace vitrine

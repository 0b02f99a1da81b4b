#pragma once

#include <string_view>

#include "base/json.hpp"
#include "base/problem.hpp"

namespace vitrine {

/// Calls `read`, and puts a file's name before the text of any Problem that it throws.
template <typename Read>
auto blame(std::string_view name, const Read& read) {
    try {
        return read();
    } catch (const Problem& problem) {
        throw Problem(problem.cause(), quote(name) + ": " + problem.what());
    }
}

}  // namespace vitrine

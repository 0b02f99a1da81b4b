#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string_view>

#include "remote/http/limits.hpp"

namespace vitrine::http {

/// An open connection, as it matters to a newcomer.
struct Occupant {
    std::string_view peer;
    /// None while a request of its own is being served.
    std::optional<std::chrono::steady_clock::time_point> waiting_since;
};

struct Admission {
    bool admitted = false;
    /// The occupant that must go first.
    std::optional<std::size_t> evicts;
};

/// At a limit, the connection that has waited longest for a request makes way, so neither idle
/// clients nor slow ones keep others out. An address at its own limit displaces only itself.
Admission find_place(std::span<const Occupant> occupants, std::string_view peer,
                     const Limits& limits);

}  // namespace vitrine::http

#pragma once

#include <functional>
#include <span>
#include <string>

#include "remote/http/limits.hpp"
#include "remote/http/request.hpp"
#include "remote/http/response.hpp"

namespace vitrine::http {

/// The least that a route asks of a request's role.
/// `Follower` is the owner, or whoever has the followers' key.
enum class Audience { Anyone, Guest, Owner, Follower };

struct Route {
    std::string method;
    /// Such as "/api/v1/layers/{id}". A {name} stands for one whole segment.
    std::string pattern;
    Audience audience = Audience::Owner;
    /// Runs on the connection's thread, many at once. Whatever it throws becomes a problem reply.
    std::function<Response(const Request&)> handler;
    std::uint64_t body_limit = max_body_bytes;
    /// The handler runs before the body has come, and reads it with the request's `read_body`.
    bool streams_body = false;
};

/// Sees every request, with its route (null for a 404 or 405), before any of the body is read.
/// It sets the role, or throws a Problem to refuse, which also closes the connection.
using GateFunction = std::function<void(Request&, const Route*)>;

/// The first route that fits, or null. Fills in the request's parameters.
const Route* find_route(std::span<const Route> routes, Request& request);

/// The 404, or the 405 with its Allow header, for a request that no route fits.
Response no_route(std::span<const Route> routes, const Request& request);

}  // namespace vitrine::http

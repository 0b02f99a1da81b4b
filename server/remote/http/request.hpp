#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <stop_token>
#include <string>
#include <vector>

#include "remote/http/headers.hpp"

namespace vitrine::http {

/// Who is asking, as the gate found.
enum class Role { Stranger, Guest, Owner };

using Arguments = std::map<std::string, std::string, std::less<>>;

struct Request {
    /// "HEAD" reaches the handler of GET.
    std::string method;
    /// Split first and decoded after: /a%2Fb/c+d is {"a/b", "c+d"}, and / is {}.
    std::vector<std::string> path;
    /// What stood for each {name} of the route's pattern. Never empty text.
    Arguments parameters;
    /// Decoded; the last of a repeated key counts.
    Arguments query;
    Headers headers;
    /// The client's numeric address.
    std::string peer;
    /// As sent, whatever its Content-Type, but unzipped. multipart.hpp splits a form.
    std::string body;
    /// Only on a route that streams its body, in place of `body`. Hands each piece to the function
    /// as it arrives, and may be called once.
    std::function<void(const std::function<void(std::string_view)>&)> read_body;
    /// How many bytes that will be, if the client has said. Else 0.
    std::uint64_t body_length = 0;

    /// Set by the gate, with the token that earned it (empty where none is needed).
    Role role = Role::Stranger;
    std::string token;

    /// Requested when the server stops. A handler or stream that waits should wait on this too.
    std::stop_token stopping;
};

}  // namespace vitrine::http

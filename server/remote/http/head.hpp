#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "remote/http/request.hpp"

namespace vitrine::http {

/// A request's first line and headers, with how its body is framed.
struct Head {
    std::string method;
    /// The address as it was sent, less any fragment.
    std::string target;
    Headers headers;
    /// All that cpp-httplib gets to see: the method, the version and the framing. Shown the rest,
    /// it would refuse an address over 8 KiB, act on Range, Accept-Encoding, Content-Type, Expect
    /// and Upgrade, and percent-decode values.
    std::string screened;
    /// None where the body is chunked. A request that gives no length has no body.
    std::optional<std::size_t> length = 0;
    bool zipped = false;
    bool keep_alive = false;
    bool expects_continue = false;

    bool has_body() const { return length != 0; }
};

/// The size of the text through its first blank line, or 0. Lines may end in LF alone.
std::size_t head_size(std::string_view text);

/// Throws a Problem for what is malformed, or could be read in two ways.
Head screen_head(std::string_view text);

/// Fills in the path and query. cpp-httplib's own would lose %2F, and cut a value at a '='.
void read_target(std::string_view target, Request& request);

}  // namespace vitrine::http

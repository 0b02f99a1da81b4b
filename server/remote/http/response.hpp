#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

#include "remote/http/headers.hpp"

namespace vitrine::http {

/// Where a stream writes. Once either call has given false, the stream's function should return.
class Sink {
public:
    virtual ~Sink() = default;

    /// Sends the pieces, uncopied, in one system call if the client keeps up; else blocks. False
    /// when the client has left or stalled, or the server stops.
    virtual bool write(std::initializer_list<std::string_view> pieces) = 0;
    bool write(std::string_view text) { return write({text}); }

    /// Notices the same without writing or waiting. Costs one system call.
    virtual bool alive() = 0;
};

struct Response {
    int status = 200;
    std::string content_type;
    std::string body;
    /// Cache-Control is no-store unless it is set here.
    Headers headers;
    /// If set, it runs in place of `body` on the connection's thread, and its return ends the
    /// connection. HEAD never calls it. Either way it is destroyed before the connection closes,
    /// and so releases what it captured (by shared_ptr, if that cannot be copied).
    std::function<void(Sink&)> stream;
};

}  // namespace vitrine::http

#pragma once

#include <optional>

#include "base/descriptor.hpp"
#include "link/message.hpp"

namespace vitrine {

/// Either end of the link to vitrine-media, for one thread at a time.
class MessageSocket {
public:
    explicit MessageSocket(Descriptor socket) : socket_(std::move(socket)) {}

    void send(const Message& message);
    /// Nothing if no message comes in this many seconds, or the other end has gone.
    std::optional<Message> receive(double seconds);
    bool closed() const { return closed_; }

private:
    Descriptor socket_;
    MessageReader reader_;
    bool closed_ = false;
};

}  // namespace vitrine

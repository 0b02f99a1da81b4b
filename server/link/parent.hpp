#pragma once

#include <functional>
#include <mutex>
#include <thread>

#include "base/json.hpp"
#include "base/problem.hpp"
#include "link/shared_memory.hpp"

namespace vitrine {

struct Message;

/// The descriptors with which a child starts.
inline constexpr int child_socket = 3;
inline constexpr int child_memory = 4;

/// A child's end of the link. It takes over the process: the log goes to the server, a crash is
/// noted, and the process ends as soon as the server has gone. Any thread may send.
class Parent {
public:
    Parent();

    const SharedMemory& memory() const { return memory_; }
    Pulse& pulse() const { return memory_.pulse(); }

    /// Hands each message to `receive`, on a thread that lasts as long as the process.
    void listen(std::function<void(Message)> receive);

    void send(const Message& message);
    /// `ask` is the number of a request.
    void answer(std::uint64_t ask, Message reply);
    void refuse(std::uint64_t ask, const Problem& problem);

private:
    SharedMemory memory_;
    std::mutex sending_;
    std::thread listener_;
};

}  // namespace vitrine

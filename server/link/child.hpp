#pragma once

#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "base/wake_event.hpp"
#include "link/ending.hpp"
#include "link/shared_memory.hpp"

namespace vitrine {

struct Message;
class ChildOutput;
class Process;

/// Gives the reply, or throws the child's refusal, or ChildEnded.
using Reply = std::future<std::shared_ptr<const Message>>;

/// The server's end of the link to one child process, which it starts and kills if it hangs. Any
/// thread may call it, and no call waits for the child.
class Child {
public:
    /// Both run on this object's own thread, which they must not hold up.
    struct Listeners {
        std::function<void(const Message&)> event;
        std::function<void(const Ending&)> ended;
    };

    /// `role` is the subcommand that the child runs. Throws a Problem (Busy) if the system has no
    /// thread or descriptor to give; any later failure is an ending.
    Child(const char* role, const SharedMemory& memory, Listeners listeners = {});
    /// Kills the child.
    ~Child();

    int pid() const { return pid_; }
    bool alive() const;

    void send(const Message& message);
    /// `kept` is held until the child has answered or died, however long the caller waits.
    Reply ask(Message request, std::shared_ptr<void> kept = {});

private:
    struct Pending {
        std::promise<std::shared_ptr<const Message>> reply;
        std::shared_ptr<void> kept;
    };

    void run(const char* role, const std::stop_token& stop);
    Ending converse(Process& process, int socket, ChildOutput& output, const std::stop_token& stop);
    void receive(Message message);
    bool flush();

    const SharedMemory& memory_;
    Listeners listeners_;
    WakeEvent wake_;
    std::atomic<int> pid_ = 0;

    mutable std::mutex mutex_;  ///< guards the members down to `ending_`
    int socket_ = -1;
    std::string unsent_;
    std::size_t sent_ = 0;
    std::uint64_t asks_ = 0;
    std::map<std::uint64_t, Pending> pending_;
    std::optional<Ending> ending_;

    std::jthread thread_;
};

}  // namespace vitrine

#pragma once

#include <array>
#include <chrono>
#include <mutex>
#include <optional>
#include <string>

#include "base/problem.hpp"
#include "remote/http/limits.hpp"
#include "remote/http/response.hpp"
#include "remote/http/socket.hpp"

namespace vitrine::http {

using Clock = std::chrono::steady_clock;

/// What a client is told when there is no place for it.
Problem no_place();

/// A client's socket, with every read and write bounded in bytes and time. One thread uses it,
/// but for the last group of functions.
class Connection final : public Sink {
public:
    Connection(Descriptor socket, std::string peer, const Limits& limits);

    /// The next request, up to its blank line; good until the next read. Empty if the client
    /// left or stayed idle. Throws a Problem past a limit.
    std::string_view read_head();

    /// Sets how much `read_body` may take from the wire from now on, and for how long.
    void allow_body(std::uint64_t bytes, Limits::Time time);
    /// At least one byte, or a Problem.
    std::size_t read_body(char* into, std::size_t size);

    using Sink::write;
    bool write(std::initializer_list<std::string_view> pieces) override;
    bool alive() override;
    void prepare_stream();

    /// Ends the reply, then discards what the client still sends: closing on unread bytes would
    /// reset the connection, and the client might never see why.
    void linger();

    // For any thread.
    const std::string& peer() const { return peer_; }
    std::optional<Clock::time_point> waiting_since() const;
    /// Makes a waiting connection give up. False if a request has just taken it.
    bool evict();
    bool evicted() const;
    /// Fails every read and write, under way or to come.
    void cut();

private:
    std::string_view buffered() const { return {buffer_.data() + begin_, end_ - begin_}; }
    bool await_request();
    bool receive(int flags);
    void receive_before(Clock::time_point deadline, std::string_view what);
    bool ready(short events, Clock::time_point deadline) const;
    void start_waiting();
    void start_serving();

    const Descriptor socket_;
    const std::string peer_;
    const Limits& limits_;

    std::array<char, max_head_bytes> buffer_{};
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    std::uint64_t body_bytes_left_ = 0;
    Clock::time_point body_deadline_;
    bool served_ = false;
    bool broken_ = false;

    mutable std::mutex mutex_;  // Guards the two below.
    std::optional<Clock::time_point> waiting_since_ = Clock::now();
    bool evicted_ = false;
};

}  // namespace vitrine::http

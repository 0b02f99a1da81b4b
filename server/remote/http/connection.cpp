#include "remote/http/connection.hpp"

#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>

#include <algorithm>
#include <cstring>
#include <span>
#include <vector>

#include "remote/http/head.hpp"
#include "remote/http/problem_reply.hpp"

namespace vitrine::http {
namespace {

void drop_sent(std::span<iovec>& pieces, std::size_t sent) {
    for (; !pieces.empty() && pieces[0].iov_len <= sent; pieces = pieces.subspan(1)) {
        sent -= pieces[0].iov_len;
    }
    if (pieces.empty()) return;
    pieces[0].iov_base = static_cast<char*>(pieces[0].iov_base) + sent;
    pieces[0].iov_len -= sent;
}

}  // namespace

Problem no_place() {
    return {Cause::Busy, "too many connections are open; close some, or try again in a moment"};
}

Connection::Connection(Descriptor socket, std::string peer, const Limits& limits)
    : socket_(std::move(socket)), peer_(std::move(peer)), limits_(limits) {
    set_option(socket_, IPPROTO_TCP, TCP_NODELAY, 1);
    // The wait between requests is the one blocking call, which saves a poll for each of them.
    const auto idle = limits.idle_time.count();
    set_option(socket_, SOL_SOCKET, SO_RCVTIMEO, timeval{idle / 1000, idle % 1000 * 1000});
}

std::string_view Connection::read_head() {
    start_waiting();
    if (!await_request()) {
        if (!served_ && evicted()) throw no_place();
        broken_ = true;
        return {};
    }
    const auto deadline = Clock::now() + limits_.head_time;
    for (;; receive_before(deadline, "headers")) {
        const std::string_view text = buffered();
        if (text[0] < 'A' || text[0] > 'Z') {
            throw Problem(Cause::Malformed, "this port speaks plain HTTP; HTTPS needs a proxy");
        }
        if (const std::size_t size = head_size(text)) {
            start_serving();
            begin_ += size;
            return text.substr(0, size);
        }
        if (text.size() == buffer_.size()) {
            throw Problem(text.find('\n') == text.npos ? target_too_long : head_too_large,
                          fmt::format("the address and headers may have at most {} bytes in all",
                                      max_head_bytes));
        }
    }
}

void Connection::allow_body(std::uint64_t bytes, Limits::Time time) {
    body_bytes_left_ = bytes;
    body_deadline_ = Clock::now() + time;
}

std::size_t Connection::read_body(char* into, std::size_t size) {
    if (body_bytes_left_ == 0) {
        throw Problem(Cause::TooLarge, "the body's encoding is too large for what it holds");
    }
    if (buffered().empty()) {
        receive_before(std::min(body_deadline_, Clock::now() + limits_.stall_time), "body");
    }
    const std::size_t count =
        buffered().copy(into, std::min<std::uint64_t>(size, body_bytes_left_));
    begin_ += count;
    body_bytes_left_ -= count;
    return count;
}

bool Connection::write(std::initializer_list<std::string_view> pieces) {
    std::vector<iovec> all;
    all.reserve(pieces.size());
    for (const std::string_view piece : pieces) {
        if (!piece.empty()) all.push_back({const_cast<char*>(piece.data()), piece.size()});
    }
    const auto deadline = Clock::now() + limits_.transfer_time;
    for (std::span<iovec> left = all; !broken_ && !left.empty();) {
        const msghdr message{.msg_iov = left.data(), .msg_iovlen = left.size()};
        const ssize_t sent = sendmsg(socket_.get(), &message, MSG_DONTWAIT | MSG_NOSIGNAL);
        broken_ = sent < 0 && errno != EAGAIN;
        if (sent > 0) drop_sent(left, sent);
        if (!broken_ && !left.empty()) {
            broken_ = !ready(POLLOUT, std::min(deadline, Clock::now() + limits_.stall_time));
        }
    }
    return !broken_;
}

bool Connection::alive() {
    pollfd watched{.fd = socket_.get(), .events = POLLRDHUP};
    if (poll(&watched, 1, 0) > 0) broken_ = true;
    return !broken_;
}

void Connection::prepare_stream() {
    set_option(socket_, SOL_SOCKET, SO_SNDBUF, stream_buffer_bytes);
    // A phone that leaves the network says no goodbye. Probes find out even on a quiet stream.
    constexpr int probe_seconds = 5;
    set_option(socket_, SOL_SOCKET, SO_KEEPALIVE, 1);
    set_option(socket_, IPPROTO_TCP, TCP_KEEPIDLE, probe_seconds);
    set_option(socket_, IPPROTO_TCP, TCP_KEEPINTVL, probe_seconds);
    set_option(socket_, IPPROTO_TCP, TCP_USER_TIMEOUT,
               static_cast<unsigned>(limits_.stall_time.count()));
}

void Connection::linger() {
    shutdown(socket_.get(), SHUT_WR);
    start_waiting();
    const auto deadline = Clock::now() + limits_.linger_time;
    while (!broken_ && !evicted() && ready(POLLIN, deadline)) {
        begin_ = end_;
        if (!receive(MSG_DONTWAIT)) return;
    }
}

std::optional<Clock::time_point> Connection::waiting_since() const {
    const std::scoped_lock lock(mutex_);
    return waiting_since_;
}

bool Connection::evict() {
    const std::scoped_lock lock(mutex_);
    if (!waiting_since_) return false;
    evicted_ = true;
    shutdown(socket_.get(), SHUT_RD);
    return true;
}

bool Connection::evicted() const {
    const std::scoped_lock lock(mutex_);
    return evicted_;
}

void Connection::cut() {
    shutdown(socket_.get(), SHUT_RDWR);
}

/// Waits for a request's first byte. Some clients send a line end after a body, which is none.
bool Connection::await_request() {
    const auto deadline = Clock::now() + limits_.idle_time;
    do {
        begin_ += std::min(buffered().find_first_not_of("\r\n"), buffered().size());
        if (!buffered().empty()) return true;
    } while (Clock::now() < deadline && receive(0));
    return false;
}

/// Adds to the buffer, which must have room. False if nothing came.
bool Connection::receive(int flags) {
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= std::exchange(begin_, 0);
    const ssize_t count = TEMP_FAILURE_RETRY(
        recv(socket_.get(), buffer_.data() + end_, buffer_.size() - end_, flags));
    if (count > 0) end_ += count;
    return count > 0;
}

void Connection::receive_before(Clock::time_point deadline, std::string_view what) {
    if (!ready(POLLIN, deadline)) {
        throw Problem(too_slow, fmt::format("the request's {} came too slowly", what));
    }
    if (receive(MSG_DONTWAIT)) return;
    if (evicted()) throw no_place();
    throw Problem(Cause::Malformed, fmt::format("the request ended within its {}", what));
}

/// False once the deadline has passed, however ready the socket is.
bool Connection::ready(short events, Clock::time_point deadline) const {
    pollfd watched{.fd = socket_.get(), .events = events};
    for (auto now = Clock::now(); now < deadline; now = Clock::now()) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - now);
        if (poll(&watched, 1, static_cast<int>(left.count())) > 0) return true;
    }
    return false;
}

void Connection::start_waiting() {
    const std::scoped_lock lock(mutex_);
    if (!waiting_since_) waiting_since_ = Clock::now();
}

void Connection::start_serving() {
    const std::scoped_lock lock(mutex_);
    if (evicted_) throw no_place();
    waiting_since_.reset();
    served_ = true;
}

}  // namespace vitrine::http

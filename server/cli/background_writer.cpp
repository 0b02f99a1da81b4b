#include "cli/background_writer.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <climits>
#include <utility>

namespace vitrine {

BackgroundWriter::BackgroundWriter(int descriptor)
    : descriptor_(descriptor), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void BackgroundWriter::write_line(const std::string& line) {
    constexpr std::size_t max_unwritten_bytes = std::size_t{256} << 10;
    const std::lock_guard lock(mutex_);
    if (unwritten_.size() > max_unwritten_bytes) {
        ++dropped_;
        return;
    }
    if (dropped_ > 0)
        unwritten_ += fmt::format("({} lines were dropped while nobody read this)\n",
                                  std::exchange(dropped_, 0));
    unwritten_ += line;
    arrived_.notify_one();
}

void BackgroundWriter::run(const std::stop_token& stop) {
    constexpr int patience_ms = 200;
    std::unique_lock lock(mutex_);
    // After a stop, it goes on for as long as there is text and the reader keeps up.
    while (arrived_.wait(lock, stop, [this] { return !unwritten_.empty(); })) {
        // This much fits in a pipe that poll calls ready.
        const std::string piece = unwritten_.substr(0, PIPE_BUF);
        lock.unlock();
        pollfd watched{descriptor_, POLLOUT};
        const bool ready = poll(&watched, 1, patience_ms) > 0;
        if (!ready && stop.stop_requested()) return;
        const ssize_t count = ready ? write(descriptor_, piece.data(), piece.size()) : 0;
        lock.lock();
        unwritten_.erase(0, count < 0 ? piece.size() : count);
    }
}

}  // namespace vitrine

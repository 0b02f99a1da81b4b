#include "link/child_output.hpp"

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <array>

#include "base/clock.hpp"

namespace vitrine {

ChildOutput::ChildOutput() {
    std::array<int, 2> ends{-1, -1};
    own_end_ = Descriptor(pipe2(ends.data(), O_CLOEXEC) == 0 ? ends[0] : -1, "cannot make a pipe");
    child_end_ = Descriptor(ends[1]);
    fcntl(fd(), F_SETFL, O_NONBLOCK);
}

void ChildOutput::forward() {
    constexpr std::size_t longest_line = 4096;
    std::string bytes(std::size_t{64} << 10, '\0');
    bytes.resize(std::max<ssize_t>(read(fd(), bytes.data(), bytes.size()), 0));
    for (const char byte : bytes) {
        if (byte != '\n') unfinished_ += byte;
        if (byte != '\n' && unfinished_.size() < longest_line) continue;
        if (!unfinished_.empty() && lines_.take(monotonic_now())) spdlog::info("{}", unfinished_);
        unfinished_.clear();
    }
}

}  // namespace vitrine

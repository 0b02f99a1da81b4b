#pragma once

#include <condition_variable>
#include <string>
#include <thread>

namespace vitrine {

/// Writes to a descriptor on a thread of its own, so that a reader that has stalled holds up
/// nobody. What does not fit in its buffer is dropped, and counted. Any thread may call it.
class BackgroundWriter {
public:
    explicit BackgroundWriter(int descriptor);

    void write_line(const std::string& line);

private:
    void run(const std::stop_token& stop);

    int descriptor_;
    std::mutex mutex_;  ///< guards these two
    std::string unwritten_;
    std::size_t dropped_ = 0;
    std::condition_variable_any arrived_;
    std::jthread thread_;
};

}  // namespace vitrine

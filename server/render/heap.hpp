#pragma once

// glibc's allocator, set up for a software renderer, whose buffers and textures come from it.

#include <functional>
#include <future>
#include <memory>

namespace vitrine {

void tune_heap();

/// Memory whose pages another thread has touched. llvmpipe clears a new texture in one call, and
/// most of that time, several frames' for a photo, goes into page faults that this spares it.
class HeapReserve {
public:
    explicit HeapReserve(std::size_t bytes);

    bool ready() const;
    /// Runs `allocate`, on the thread that made this, with the memory free for it to be given.
    void spend(const std::function<void()>& allocate);

private:
    std::unique_ptr<char[]> memory_;
    std::future<void> touching_;
};

}  // namespace vitrine

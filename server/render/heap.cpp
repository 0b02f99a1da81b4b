#include "render/heap.hpp"

#include <malloc.h>

#include <climits>
#include <cstring>

namespace vitrine {

void tune_heap() {
    // llvmpipe allocates and frees its bins in every frame. If glibc gave them back each time, the
    // page faults would cost an effect with many primitives milliseconds.
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
}

HeapReserve::HeapReserve(std::size_t bytes) {
    // A mapping of its own would go back to the kernel when it is freed.
    constexpr int default_mappings = 65536;
    mallopt(M_MMAP_MAX, 0);
    memory_.reset(new (std::nothrow) char[bytes]);
    mallopt(M_MMAP_MAX, default_mappings);
    touching_ = std::async(std::launch::async, [memory = memory_.get(), bytes] {
        if (memory) std::memset(memory, 0, bytes);
    });
}

bool HeapReserve::ready() const {
    return touching_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

void HeapReserve::spend(const std::function<void()>& allocate) {
    touching_.wait();
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
    memory_.reset();
    allocate();
    tune_heap();
}

}  // namespace vitrine

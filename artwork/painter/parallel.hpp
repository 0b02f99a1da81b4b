#pragma once

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace vitrine::artwork {

/// Calls `work` with each number from 0 up to `count`, on every core.
template <typename Work>
void in_parallel(int count, const Work& work) {
    std::atomic<int> next = 0;
    std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
    for (std::jthread& thread : threads) {
        thread = std::jthread([&] {
            for (int index = next++; index < count; index = next++) {
                work(index);
            }
        });
    }
}

}  // namespace vitrine::artwork

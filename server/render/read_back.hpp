#pragma once

#include <deque>
#include <functional>

#include "render/fence.hpp"
#include "render/surface.hpp"

namespace vitrine {

/// Reads pictures without making a GPU wait: each is scaled there, copied into a pixel buffer, and
/// fetched once a fence has passed.
class ReadBack {
public:
    ReadBack();

    /// `done` is called, now or by a later `collect`, when `pixels` holds the picture at `size`.
    void start(const Surface& picture, PictureSize size, std::uint8_t* pixels,
               std::function<void()> done);
    /// Finishes the reads that are ready, waiting up to this long for the first.
    void collect(double seconds);
    bool busy() const { return !reads_.empty(); }
    /// Frees what was kept for the next read.
    void rest();

private:
    struct Read {
        Buffer buffer;
        Fence fence;
        std::size_t bytes = 0;
        std::uint8_t* pixels = nullptr;
        std::function<void()> done;
    };

    const Surface& scaled(const Surface& picture, PictureSize size);

    /// A software renderer's memory is our own, so a pixel buffer would only add a copy.
    bool direct_;
    std::deque<Read> reads_;
    std::vector<Buffer> spare_buffers_;
    std::deque<Surface> steps_;
};

}  // namespace vitrine

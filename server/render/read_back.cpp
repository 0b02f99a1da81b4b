#include "render/read_back.hpp"

#include <cstring>

#include "render/gl_state.hpp"

namespace vitrine {

// The variable lets the tests take a GPU's path on a machine that has none.
ReadBack::ReadBack() : direct_(gl_is_software() && !std::getenv("VITRINE_PIXEL_BUFFERS")) {}

/// No step is by more than half, or a linear filter would skip pixels and fine detail shimmer.
const Surface& ReadBack::scaled(const Surface& picture, PictureSize size) {
    constexpr std::size_t steps_kept = 24;
    while (steps_.size() > steps_kept) {
        steps_.pop_front();
    }
    const Surface* last = &picture;
    while (last->size() != size) {
        const PictureSize next{std::max(size.width, (last->size().width + 1) / 2),
                               std::max(size.height, (last->size().height + 1) / 2)};
        const auto kept = std::ranges::find(steps_, next, &Surface::size);
        Surface& step = kept == steps_.end() ? steps_.emplace_back() : *kept;
        step.resize(next);
        blit(*last, step);
        last = &step;
    }
    return *last;
}

void ReadBack::start(const Surface& picture, PictureSize size, std::uint8_t* pixels,
                     std::function<void()> done) {
    scaled(picture, size).bind_for_reading();
    if (direct_) {
        glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        return done();
    }
    if (spare_buffers_.empty()) spare_buffers_.emplace_back();
    Buffer buffer = std::move(spare_buffers_.back());
    spare_buffers_.pop_back();
    const std::size_t bytes = std::size_t{4} * size.width * size.height;
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer);
    glBufferData(GL_PIXEL_PACK_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_STREAM_READ);
    glReadPixels(0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    reads_.push_back({std::move(buffer), {}, bytes, pixels, std::move(done)});
}

void ReadBack::collect(double seconds) {
    while (!reads_.empty() && reads_.front().fence.passed(std::exchange(seconds, 0))) {
        Read& read = reads_.front();
        glBindBuffer(GL_PIXEL_PACK_BUFFER, read.buffer);
        const auto length = static_cast<GLsizeiptr>(read.bytes);
        if (const void* mapped =
                glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, length, GL_MAP_READ_BIT)) {
            std::memcpy(read.pixels, mapped, read.bytes);
            glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
        }
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        read.done();
        spare_buffers_.push_back(std::move(read.buffer));
        reads_.pop_front();
    }
}

void ReadBack::rest() {
    spare_buffers_.clear();
    steps_.clear();
}

}  // namespace vitrine

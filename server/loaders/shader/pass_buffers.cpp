#include "loaders/shader/pass_buffers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/problem.hpp"

namespace vitrine {
namespace {

Target buffer_target(const BufferSpec& spec) {
    return Target({.format = static_cast<GLenum>(spec.floating ? GL_RGBA32F : GL_RGBA8)});
}

}  // namespace

PassBuffer::PassBuffer(const BufferSpec& spec, SizeExpression::Variables& variables)
    : spec_(spec), targets_{buffer_target(spec), buffer_target(spec)} {
    const std::string of_buffer = " of the buffer " + quote(spec.name);
    if (!spec.width.empty())
        expressions_[0].emplace(spec.width, variables, "the WIDTH" + of_buffer);
    if (!spec.height.empty()) {
        expressions_[1].emplace(spec.height, variables, "the HEIGHT" + of_buffer);
    }
}

std::array<double, 2> PassBuffer::wanted_size(glm::ivec2 picture) const {
    const auto& [width, height] = expressions_;
    return {width ? width->pixels() : picture.x, height ? height->pixels() : picture.y};
}

void PassBuffer::begin_frame(glm::ivec2 size) {
    if (!spec_.persistent) forget();
    const glm::ivec2 old_size = std::exchange(size_, size);
    if (!drawn_ || old_size == size) return;
    begin_pass(false);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, targets_[newest_].framebuffer());
    glBlitFramebuffer(0, 0, old_size.x, old_size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT,
                      GL_LINEAR);
    end_pass();
}

void PassBuffer::begin_pass(bool clear) {
    Target& target = targets_[spare()];
    target.resize(size_);
    clear ? target.clear() : target.bind();
}

void PassBuffer::end_pass() {
    newest_ = spare();
    drawn_ = true;
    if (!spec_.mipmapped) return;
    glBindTexture(GL_TEXTURE_2D, texture());
    glGenerateMipmap(GL_TEXTURE_2D);
}

void PassBuffer::start_empty() {
    for (std::size_t copy = 0; copy < targets_.size(); ++copy) {
        begin_pass(true);
        end_pass();
    }
}

void begin_buffers(std::vector<PassBuffer>& buffers, glm::ivec2 picture) {
    const int longest = std::max({max_buffer_side, picture.x, picture.y});
    std::vector<glm::ivec2> sizes;
    double mebibytes = 0;
    for (const PassBuffer& buffer : buffers) {
        const auto [width, height] = buffer.wanted_size(picture);
        if (width > longest || height > longest) {
            throw Problem(
                Cause::TooLarge,
                fmt::format("the buffer {} would be {} x {} pixels; the limit is {} a side",
                            quote(buffer.spec().name), width, height, longest));
        }
        const int bytes = (buffer.spec().floating ? 16 : 4) * (buffer.spec().persistent ? 2 : 1);
        mebibytes += width * height * bytes / (1 << 20);
        sizes.emplace_back(width, height);
    }
    if (mebibytes > max_buffer_mebibytes) {
        throw Problem(Cause::TooLarge,
                      fmt::format("its buffers would take {:.0f} MiB; the limit is {}", mebibytes,
                                  max_buffer_mebibytes));
    }
    for (std::size_t i = 0; i < buffers.size(); ++i) {
        buffers[i].begin_frame(sizes[i]);
    }
}

}  // namespace vitrine

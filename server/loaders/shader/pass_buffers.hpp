#pragma once

#include <array>
#include <optional>
#include <vector>
#include <vitrine/target.hpp>

#include "loaders/shader/declaration.hpp"
#include "loaders/shader/size_expression.hpp"

namespace vitrine {

/// A buffer may also be as large as the picture.
inline constexpr int max_buffer_side = 8192;
inline constexpr double max_buffer_mebibytes = 1024;

/// An image that passes draw into. A pass that reads its own target sees what was there before.
class PassBuffer {
public:
    PassBuffer(const BufferSpec& spec, SizeExpression::Variables& variables);

    const BufferSpec& spec() const { return spec_; }
    /// What its expressions come to just now.
    std::array<double, 2> wanted_size(glm::ivec2 picture) const;
    glm::ivec2 size() const { return size_; }
    /// What was drawn last; 0 if nothing was.
    GLuint texture() const { return drawn_ ? targets_[newest_].texture() : 0; }

    /// A persistent buffer keeps its picture, stretched to the new size.
    void begin_frame(glm::ivec2 size);
    void forget() { drawn_ = false; }
    /// Gives both copies their full size, and fills them with zero.
    void start_empty();
    /// Directs drawing to the copy that is not being read, until `end_pass` puts it in its place.
    void begin_pass(bool clear);
    void end_pass();

private:
    /// A buffer that is drawn once a frame and then forgotten never needs its second copy.
    std::size_t spare() const { return drawn_ ? 1 - newest_ : 0; }

    const BufferSpec& spec_;
    std::array<std::optional<SizeExpression>, 2> expressions_;
    std::array<Target, 2> targets_;
    glm::ivec2 size_{1, 1};
    std::size_t newest_ = 0;
    bool drawn_ = false;
};

/// Sizes every buffer for a frame, or throws a Problem before any memory is taken.
void begin_buffers(std::vector<PassBuffer>& buffers, glm::ivec2 picture);

}  // namespace vitrine

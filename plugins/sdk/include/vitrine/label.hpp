#pragma once

#include <glm/common.hpp>
#include <optional>
#include <vitrine/frame.hpp>
#include <vitrine/target.hpp>
#include <vitrine/text.hpp>

namespace vitrine {

/// A short text that is painted when it changes, and otherwise only copied. The copy takes the
/// place of what is there, which costs next to nothing with no GPU, so draw labels first.
class Label {
public:
    /// `ground` is the premultiplied colour of what it will lie on.
    const TextLayout& set(const TextLayout::Spec& spec, glm::vec4 color, glm::vec4 ground = {}) {
        const bool laid_out = layout_ && layout_->of(spec);
        if (!laid_out) layout_ = TextLayout(spec);
        painted_ = painted_ && laid_out && color == color_ && ground == ground_;
        color_ = color;
        ground_ = ground;
        return *layout_;
    }

    /// Draws what was last `set`, with its box's bottom left at the canvas's pixel nearest to
    /// `corner`. Leaves the frame's target bound.
    void draw(const Frame& frame, glm::dvec2 corner) {
        const glm::ivec2 from(glm::floor(layout_->ink_min()));
        const glm::ivec2 size = glm::ivec2(glm::ceil(layout_->ink_max())) - from;
        if (size.x <= 0 || size.y <= 0) return frame.bind();
        if (!std::exchange(painted_, true)) paint(from, size);
        const glm::ivec2 at = glm::ivec2(glm::round(corner)) + from - frame.origin();
        frame.bind();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, target_.framebuffer());
        glBlitFramebuffer(0, 0, size.x, size.y, at.x, at.y, at.x + size.x, at.y + size.y,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

private:
    void paint(glm::ivec2 from, glm::ivec2 size) {
        std::vector<uint8_t> pixels = layout_->paint(from, size, color_);
        for (std::size_t at = 0; ground_.a > 0 && at < pixels.size(); at += 4) {
            const glm::vec4 showing = ground_ * static_cast<float>(255 - pixels[at + 3]) + 0.5F;
            for (int channel = 0; channel < 4; ++channel) {
                pixels[at + channel] += static_cast<uint8_t>(showing[channel]);
            }
        }
        target_.resize(size);
        glBindTexture(GL_TEXTURE_2D, target_.texture());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                        pixels.data());
    }

    std::optional<TextLayout> layout_;
    glm::vec4 color_{};
    glm::vec4 ground_{};
    bool painted_ = false;
    Target target_;
};

}  // namespace vitrine

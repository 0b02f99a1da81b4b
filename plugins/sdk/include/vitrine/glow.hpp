#pragma once

#include <glm/common.hpp>
#include <optional>
#include <vitrine/program.hpp>
#include <vitrine/target.hpp>

namespace vitrine {

/// Soft light, drawn at a fraction of the frame's size and then stretched over it.
class Glow {
public:
    /// Binds a target that has one texel for `divisor` pixels each way, and returns the frame to
    /// draw it with. That frame is a little larger than `frame` and lies on a grid fixed to the
    /// canvas, so neighbouring rectangles of one canvas meet with no seam. Nothing is cleared.
    /// A `reach` keeps it to a square that far from the canvas's centre, in v_position's units.
    Frame begin(const Frame& frame, int divisor, float reach = 1e4F) {
        const glm::vec2 middle = glm::vec2(frame.canvas()) / 2.0F;
        const glm::vec2 half = middle * std::min(reach, 1e4F) / frame.extent();
        const auto texel = [&](glm::ivec2 pixel) {
            return glm::clamp(pixel, frame.origin(), frame.origin() + frame.size() - 1) / divisor;
        };
        const glm::ivec2 first = texel(middle - half) - margin;
        const glm::ivec2 last = texel(middle + half) + margin;
        const glm::ivec2 texels = last - first + 1;
        covered_ = frame.raw();
        covered_.x = first.x * divisor;
        covered_.y = first.y * divisor;
        covered_.width = texels.x * divisor;
        covered_.height = texels.y * divisor;
        light_.resize(texels);
        light_.front().bind();
        return Frame(covered_);
    }

    void clear() const { light_.front().clear(); }

    /// A Gaussian blur with a standard deviation of about two texels. Turns blending off.
    void blur() {
        if (!blur_) blur_.emplace(nullptr, "vitrine/blur.frag");
        glDisable(GL_BLEND);
        for (const glm::vec2 along : {glm::vec2(1, 0), glm::vec2(0, 1)}) {
            light_.back().bind();
            blur_->use().bind("u_image", light_.front().texture()).set("u_along", along);
            blur_->draw();
            light_.swap();
        }
    }

    /// Replaces the pixels that the glow covers, and leaves the frame bound.
    void show(const Frame& frame) const {
        const Frame covered(covered_);
        const glm::ivec2 low = covered.origin() - frame.origin();
        const glm::ivec2 high = low + covered.size();
        const glm::ivec2 texels = light_.front().size();
        frame.bind();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, light_.front().framebuffer());
        glBlitFramebuffer(0, 0, texels.x, texels.y, low.x, low.y, high.x, high.y,
                          GL_COLOR_BUFFER_BIT, GL_LINEAR);
        frame.bind();
    }

    /// The uniforms of "vitrine/glow.glsl", for a shader that reads the glow itself. Call it as
    /// `program.set(glow)`.
    void set_uniforms(Program& program) const {
        const Frame covered(covered_);
        const glm::vec2 middle = glm::vec2(covered.canvas()) / 2.0F;
        const glm::vec2 size(covered.size());
        const glm::vec2 scale = middle / covered.extent() / size;
        program.bind("u_glow", light_.front().texture())
            .set("u_glow_mapping", glm::vec4(scale, (middle - glm::vec2(covered.origin())) / size));
    }

private:
    /// In texels: as far as the blur and the stretching reach.
    static constexpr int margin = 5;

    PingPong light_;
    std::optional<FullscreenPass> blur_;
    vitrine_frame covered_{};
};

}  // namespace vitrine

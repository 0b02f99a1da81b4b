#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <map>
#include <vitrine/program.hpp>
#include <vitrine/target.hpp>

namespace vitrine {

/// A Gaussian blur of any width. The wider it is, the smaller the copy that it works on.
class Blur {
public:
    explicit Blur(GLenum format = GL_RGBA8) : spec_{.format = format}, result_(spec_) {
        glSamplerParameteri(clamped_, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glSamplerParameteri(clamped_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(clamped_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    /// Blurs a texture of `size` with a standard deviation of `sigma` of its texels each way.
    /// Stretch the result, which may be smaller, with a linear filter. Turns blending off.
    const Target& apply(GLuint texture, glm::ivec2 size, glm::vec2 sigma) {
        glDisable(GL_BLEND);
        const glm::vec2 whole(size);
        for (size_t level = 0;; ++level) {
            glm::ivec2 smaller = size;
            for (int axis = 0; axis < 2; ++axis) {
                const bool too_wide = sigma[axis] * float(size[axis]) / whole[axis] > widest;
                if (too_wide) smaller[axis] = (size[axis] + 1) / 2;
            }
            if (smaller == size) break;
            if (level == halves_.size()) halves_.emplace_back(spec_);
            size = smaller;
            halves_[level].resize(size);
            draw(texture, halves_[level], {0, 0}, 0);
            texture = halves_[level].texture();
        }
        result_.resize(size);
        for (int axis = 0; axis < 2; ++axis) {
            // Halving and stretching blur too: by 1/12 and 1/6 of a squared texel.
            const float scale = float(size[axis]) / whole[axis];
            const float variance = std::pow(sigma[axis] * scale, 2.0F) - (1 - scale * scale) / 4;
            glm::vec2 along(0);
            along[axis] = 1.0F / float(size[axis]);
            draw(texture, result_.back(), along, std::sqrt(std::max(variance, 0.0F)));
            result_.swap();
            texture = result_.front().texture();
        }
        return result_.front();
    }

private:
    /// The standard deviation that four pairs of taps reach, in texels.
    static constexpr float widest = 2.8F;

    void draw(GLuint texture, const Target& target, glm::vec2 along, float sigma) {
        const int pairs = sigma < 0.2F ? 0 : std::min(int(std::ceil(1.4F * sigma)), 4);
        const auto weight = [&](int texel) {
            return std::exp(-0.5F * float(texel * texel) / (sigma * sigma));
        };
        glm::vec4 places(0);
        glm::vec4 weights(0);
        float sum = 1;
        for (int tap = 0; tap < pairs; ++tap) {
            weights[tap] = weight(2 * tap + 1) + weight(2 * tap + 2);
            places[tap] = float(2 * tap + 1) + weight(2 * tap + 2) / weights[tap];
            sum += 2 * weights[tap];
        }
        FullscreenPass& pass =
            passes_.try_emplace(pairs, nullptr, "vitrine/gaussian.frag", define("PAIRS", pairs))
                .first->second;
        target.bind();
        pass.use().bind("u_image", texture, GL_TEXTURE_2D, clamped_);
        pass.set("u_texel", 1.0F / glm::vec2(target.size())).set("u_along", along);
        pass.set("u_places", places).set("u_weights", weights / sum);
        pass.draw();
    }

    Target::Spec spec_;
    std::deque<Target> halves_;
    PingPong result_;
    Sampler clamped_;
    std::map<int, FullscreenPass> passes_;
};

}  // namespace vitrine

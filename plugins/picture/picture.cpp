#include <array>
#include <glm/common.hpp>
#include <glm/vector_relational.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/savings.hpp>

#include "shaders.hpp"

struct PictureParams {
    vitrine::Image image{"image", {.description = "A picture, a video or a live source."}};
    vitrine::Choice fit{
        "fit",
        {.value = "contain",
         .options = {{"contain"}, {"cover"}, {"stretch"}},
         .description =
             "Show all of it, fill the layer and crop it, or fill it out of proportion."}};
};

namespace {

/// In pixels of the target.
struct Placement {
    glm::ivec2 corner;  ///< of the whole image, which may reach past the target
    glm::ivec2 size;
    glm::ivec2 from;  ///< the part of it that the target holds
    glm::ivec2 to;
};

Placement place(const vitrine::Frame& frame, const PictureParams& params) {
    glm::ivec2 size = frame.canvas();
    if (params.fit != "stretch") {
        const glm::dvec2 image(params.image.size());
        const glm::dvec2 scales = glm::dvec2(size) / image;
        const auto [inside, around] = std::minmax(scales.x, scales.y);
        size = glm::max(glm::round(image * (params.fit == "cover" ? around : inside)), 1.0);
    }
    const glm::ivec2 corner = (frame.canvas() - size) / 2 - frame.origin();
    return {corner, size, glm::max(corner, 0), glm::min(corner + size, frame.size())};
}

struct Level {
    int number = 0;
    glm::ivec2 size;
};

/// Of the bound texture. Only what never changes has mipmaps.
bool is_still() {
    GLint filter = 0;
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, &filter);
    return filter != GL_LINEAR && filter != GL_NEAREST;
}

/// The smallest mipmap of the bound texture that has a texel for every pixel.
Level level_for(glm::ivec2 image, glm::ivec2 shown) {
    Level level{0, image};
    while (is_still()) {
        Level next{level.number + 1, {}};
        glGetTexLevelParameteriv(GL_TEXTURE_2D, next.number, GL_TEXTURE_WIDTH, &next.size.x);
        glGetTexLevelParameteriv(GL_TEXTURE_2D, next.number, GL_TEXTURE_HEIGHT, &next.size.y);
        if (glm::any(glm::lessThan(next.size, shown))) break;
        level = next;
    }
    return level;
}

/// A blit would ignore the swizzle by which the host makes "@below" opaque.
bool is_swizzled() {
    std::array<GLint, 4> swizzle{};
    glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA, swizzle.data());
    return swizzle != std::array<GLint, 4>{GL_RED, GL_GREEN, GL_BLUE, GL_ALPHA};
}

}  // namespace

class Picture {
public:
    Picture() {
        glSamplerParameteri(clamped_, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glSamplerParameteri(clamped_, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    void render(const vitrine::Frame& frame, const PictureParams& params) {
        vitrine::stay_sharp();
        if (vitrine::keep_picture()) return;
        const Placement at = place(frame, params);
        if (at.to - at.from != frame.size()) glClear(GL_COLOR_BUFFER_BIT);
        if (glm::any(glm::lessThanEqual(at.to, at.from))) return;

        glBindTexture(GL_TEXTURE_2D, params.image.texture());
        const Level level = level_for(params.image.size(), at.size);
        if (level.size == at.size && !is_swizzled()) {
            copy(params.image.texture(), level, at);
        } else {
            scale(params.image.texture(), level, at);
        }
    }

private:
    /// With no GPU, this is many times cheaper than any shader.
    void copy(GLuint texture, const Level& level, const Placement& at) const {
        const auto attach = [&](GLuint attached) {
            glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                   attached, level.number);
        };
        const glm::ivec2 from = at.from - at.corner;
        const glm::ivec2 to = at.to - at.corner;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, source_);
        attach(texture);
        glBlitFramebuffer(from.x, from.y, to.x, to.y, at.from.x, at.from.y, at.to.x, at.to.y,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
        // Otherwise the texture's memory would outlast the host's use of it.
        attach(0);
    }

    void scale(GLuint texture, const Level& level, const Placement& at) {
        // A look-up blends neighbours, so thin lines keep their weight with taps this far apart.
        constexpr double texels_each_tap = 1.5;
        constexpr double max_taps = 8;
        const glm::ivec2 taps = glm::min(
            glm::ceil(glm::dvec2(level.size) / glm::dvec2(at.size) / texels_each_tap), max_taps);
        const std::string defines =
            vitrine::define("TAPS_X", taps.x) + vitrine::define("TAPS_Y", taps.y);
        vitrine::FullscreenPass& pass =
            passes_.try_emplace(defines, shaders::scaled_frag, defines).first->second;

        glSamplerParameteri(clamped_, GL_TEXTURE_MIN_FILTER,
                            level.number > 0 ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR);
        const glm::ivec2 size = at.to - at.from;
        glViewport(at.from.x, at.from.y, size.x, size.y);
        // With the image for a canvas, v_uv runs across the image.
        pass.use()
            .set("u_canvas", glm::vec2(at.size))
            .set("u_rect", glm::vec4(at.from - at.corner, size))
            .set("u_level", static_cast<double>(level.number))
            .bind("u_image", texture, GL_TEXTURE_2D, clamped_);
        pass.draw();
    }

    vitrine::Framebuffer source_;
    vitrine::Sampler clamped_;
    std::map<std::string, vitrine::FullscreenPass> passes_;
};

VITRINE_EFFECT(Picture, PictureParams, .id = "picture", .name = "Picture",
               .description = "A picture or a video, as it is.", .covers = true)

#include <algorithm>
#include <glm/common.hpp>
#include <tuple>
#include <vitrine/effect.hpp>

#include "params.hpp"
#include "shaders.hpp"

namespace {

/// The offsets for one quarter of the ball, about one for each pixel.
class OffsetTable {
public:
    void update(const vitrine::Frame& frame, const LensParams& params, float radius) {
        const Optics optics{params.model.index(), params.bulge, params.ior, params.height};
        const int size = std::clamp(static_cast<int>(radius) + 1, 64, 2048);
        if (!table_.resize({size, size}) && optics == optics_) return;
        optics_ = optics;
        table_.bind();
        fill_.use(frame, params).set("u_size", static_cast<float>(size));
        fill_.draw();
        frame.bind();
    }

    GLuint texture() const { return table_.texture(); }

private:
    using Optics = std::tuple<int, float, float, float>;

    vitrine::FullscreenPass fill_{shaders::offsets_frag};
    vitrine::Target table_{{.format = GL_RGBA32F}};
    Optics optics_;
};

/// Where the ball is. A held pointer has it exactly; once let go, it eases back into its drift.
class Drift {
public:
    /// In pixels from the canvas's bottom left.
    glm::vec2 place(const vitrine::Frame& frame, const LensParams& params, float radius) {
        if (frame.seeked()) free_seconds_ = easing_seconds;
        free_seconds_ = frame.pointer_down() ? 0 : free_seconds_ + std::abs(frame.delta());
        const double freedom = glm::smoothstep(0.0, easing_seconds, free_seconds_);

        const glm::vec2 canvas(frame.canvas());
        const glm::vec2 put =
            glm::vec2(params.center.value().x, 1 - params.center.value().y) * canvas;
        // The sines are taken in double, which is as fine after months as at the start.
        const glm::vec2 path(std::sin(0.23 * frame.time()), std::sin(0.37 * frame.time()));
        const glm::vec2 roaming = canvas / 2.0F + path * (canvas / 2.0F - radius);
        return glm::mix(put, roaming, static_cast<float>(freedom) * params.wander);
    }

private:
    static constexpr double easing_seconds = 8;
    double free_seconds_ = easing_seconds;
};

class GlassLens {
public:
    void render(const vitrine::Frame& frame, const LensParams& params) {
        const glm::vec2 canvas(frame.canvas());
        const float radius = params.radius * std::min(canvas.x, canvas.y);
        const glm::vec3 ball(drift_.place(frame, params, radius), radius);
        offsets_.update(frame, params, radius);

        const glm::vec2 image(glm::max(params.image.size(), 1));
        const float zoom = std::max(canvas.x / image.x, canvas.y / image.y);
        const auto use = [&](vitrine::Program& program) -> vitrine::Program& {
            return program.use(frame, params)
                .set("u_ball", ball)
                .set("u_picture_size", image * zoom);
        };

        use(picture_);
        picture_.draw();
        glBindVertexArray(no_attributes_);
        if (params.shadow > 0) {
            use(shadow_).set("u_around_shadow", true);
            glDrawArrays(GL_TRIANGLE_FAN, 0, corners);
        }
        use(glass_).bind("u_offsets", offsets_.texture());
        glDrawArrays(GL_TRIANGLE_FAN, 0, corners);
    }

private:
    /// Of the polygon in disc.vert.
    static constexpr int corners = 16;

    OffsetTable offsets_;
    Drift drift_;
    vitrine::FullscreenPass picture_{shaders::picture_vert, shaders::picture_frag};
    vitrine::Program shadow_{shaders::disc_vert, shaders::shadow_frag};
    vitrine::Program glass_{shaders::disc_vert, shaders::glass_frag};
    vitrine::VertexArray no_attributes_;
};

}  // namespace

VITRINE_EFFECT(
    GlassLens, LensParams, .id = "glass-lens", .name = "Glass lens",
    .description =
        "A glass ball that bends a picture, or the layers below if you choose them as its image.",
    .stateful = true, .pointer = true, .covers = true)

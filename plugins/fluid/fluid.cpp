#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <map>
#include <optional>
#include <vitrine/drift.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/palette.hpp>
#include <vitrine/pointers.hpp>
#include <vitrine/savings.hpp>

#include "brushes.hpp"
#include "shaders.hpp"
#include "velocity.hpp"

struct FluidParams {
    vitrine::Palette palette = vitrine::palette("neon");
    vitrine::Float relief{"relief",
                          {.value = 0.5,
                           .group = "Look",
                           .description = "How much the ink is lit as if it had thickness."}};
    vitrine::Float fade{"fade",
                        {.value = 16,
                         .min = 1,
                         .max = 60,
                         .unit = "s",
                         .group = "Look",
                         .description = "The time in which ink thins to a third."}};
    vitrine::Float stir{
        "stir",
        {.value = 0.5,
         .group = "Motion",
         .description = "How hard it stirs itself. With 0 only fingers do. Bind it to sound."}};
    vitrine::Float swirl{"swirl",
                         {.value = 0.35, .group = "Motion", .description = "From syrup to smoke."}};
    vitrine::Float brush{"brush",
                         {.value = 0.16,
                          .min = 0.05,
                          .max = 0.4,
                          .group = "Motion",
                          .description = "A finger's width, as a share of the shorter side."}};
    vitrine::Rate speed{
        "speed", {.value = 1, .max = 3, .group = "Motion", .description = "How fast it flows."}};
};

namespace fluid {
namespace {

class Fluid {
public:
    void render(const vitrine::Frame& frame, const FluidParams& params) {
        const double now = params.speed.integral();
        if (frame.seeked() || frame.canvas() != canvas_ || now < clock_) start(frame, params);
        if (run_up_left_ > 0) {
            while (run_up_left_ > 0) {
                step(frame, params, longest_step, {});
                // Three steps to a call, and the last of all with the picture.
                if (--run_up_left_ % 3 == 1 && vitrine::postpone_picture()) return;
            }
        } else if (now > clock_) {
            // A machine that falls behind slows the fluid down, and does no more work.
            const double seconds = std::min(now - clock_, longest_step);
            clock_ = now - seconds;
            step(frame, params, seconds, fingers(frame, params, seconds));
        }
        clock_ = now;

        shaded_.resize(ink_.front().size());
        shaded_.bind();
        shade_.use(frame, params).set(params.palette).bind("u_ink", ink_.front().texture());
        shade_.draw();
        frame.bind();
        show_.use(frame).bind("u_shaded", shaded_.texture());
        show_.draw();
    }

private:
    static constexpr double longest_step = 0.125;
    static constexpr int run_up = 32;  ///< steps before the first frame, so that it has eddies

    /// A finger in the fluid. Each has the next of the palette's colours.
    struct Press {
        glm::vec2 place;
        int ink;
    };

    void start(const vitrine::Frame& frame, const FluidParams& params) {
        canvas_ = frame.canvas();
        const glm::vec2 extent = frame.extent();
        velocity_.emplace(glm::min(extent * 64.0F, 400.0F));
        current_.resize(velocity_->cells());
        ink_.resize(glm::min(glm::vec2(canvas_), glm::min(extent * ink_rows(), 4096.0F)));
        presses_.clear();

        clock_ = params.speed.integral() - run_up * longest_step;
        ink_.front().bind();
        pour_.use(frame, params).set("u_drift", vitrine::drift(clock_));
        pour_.set("u_texels", glm::vec2(ink_.front().size()));
        pour_.draw();
        run_up_left_ = run_up;
    }

    /// Half the pixels each way, but all of a small picture's.
    float ink_rows() const {
        return std::clamp(std::min(canvas_.x, canvas_.y) / 2.0F, 240.0F, 720.0F);
    }

    /// The fingers' paths since the last step, as dabs close enough to join up.
    std::vector<Brush> fingers(const vitrine::Frame& frame, const FluidParams& params,
                               float seconds) {
        const std::map<std::uint32_t, Press> before = std::exchange(presses_, {});
        std::vector<Brush> brushes;
        for (const vitrine::Finger& finger : vitrine::pointers(frame)) {
            if (!finger.down) continue;
            const glm::vec2 to = (2.0F * finger.at - 1.0F) * glm::vec2(1, -1) * frame.extent();
            const bool held = before.contains(finger.id) && !finger.pressed;
            if (!held) next_ink_ = (next_ink_ + 1) % 4;
            const auto [from, ink] = held ? before.at(finger.id) : Press{to, next_ink_};
            // Places come less often than frames do, so the brush trails the finger to move evenly.
            const glm::vec2 path = (from - to) * std::expm1(-seconds / 0.04F);
            presses_[finger.id] = {from + path, ink};
            const glm::vec2 velocity = path / std::max(seconds, glm::length(path) / 5);
            const int dabs =
                1 + static_cast<int>(std::min(3 * glm::length(path) / params.brush, 15.0F));
            for (int dab = 1; dab <= dabs; ++dab) {
                brushes.push_back(
                    {from + path * float(dab) / float(dabs), velocity, params.brush, 5, ink});
            }
        }
        return brushes;
    }

    void step(const vitrine::Frame& frame, const FluidParams& params, float seconds,
              std::vector<Brush> brushes) {
        clock_ += seconds;
        for (Brush jet : jets_at(clock_, frame.extent())) {
            jet.strength *= std::min(2 * params.stir, 1.0F);
            jet.velocity *= 0.3F + 1.4F * params.stir;
            brushes.push_back(jet);
        }
        const glm::vec2 cells(velocity_->cells());
        const glm::vec2 scale = cells / (2.0F * frame.extent());
        for (const Brush& brush : brushes) {
            velocity_->drag(brush.place * scale + cells / 2.0F,
                            brush.radius * std::max(scale.x, scale.y), brush.velocity * scale,
                            -std::expm1(-6 * brush.strength * seconds));
        }
        velocity_->step(seconds, 6 * params.swirl, 0.2F);

        glBindTexture(GL_TEXTURE_2D, current_.texture());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, current_.size().x, current_.size().y, GL_RG,
                        GL_FLOAT, velocity_->at_centres().data());
        ink_.back().bind();
        carry_.use().bind("u_ink", ink_.front().texture()).bind("u_current", current_.texture());
        carry_.set("u_step", seconds / cells).set("u_kept", std::exp(-seconds / params.fade));
        carry_.draw();
        ink_.swap();

        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        glBindVertexArray(no_attributes_);
        dab_.use(frame);
        for (const Brush& brush : brushes) {
            glm::vec4 ink(0);
            ink[brush.ink] = 4 * brush.strength * seconds;
            dab_.set("u_dab", glm::vec3(brush.place, 0.8F * brush.radius)).set("u_amounts", ink);
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        }
        glDisable(GL_BLEND);
    }

    std::optional<Velocity> velocity_;
    vitrine::Target current_{{.format = GL_RG32F}};
    vitrine::PingPong ink_{{.format = GL_RGBA32F}};
    vitrine::Target shaded_;
    vitrine::FullscreenPass pour_{shaders::pour_frag};
    vitrine::FullscreenPass carry_{shaders::carry_frag};
    vitrine::Program dab_{shaders::dab_vert, shaders::dab_frag};
    vitrine::FullscreenPass shade_{shaders::shade_frag};
    vitrine::FullscreenPass show_{shaders::show_frag};
    vitrine::VertexArray no_attributes_;
    glm::ivec2 canvas_{0, 0};
    double clock_ = 0;
    int run_up_left_ = 0;
    std::map<std::uint32_t, Press> presses_;  ///< by the finger's id
    int next_ink_ = 0;
};

}  // namespace
}  // namespace fluid

VITRINE_EFFECT(fluid::Fluid, FluidParams, .id = "fluid", .name = "Fluid",
               .description = "Ink in water, simulated. Stir it with a finger, or with many.",
               .stateful = true, .pointer = true, .covers = true, .all_pointers = true)

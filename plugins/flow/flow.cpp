#include <algorithm>
#include <vitrine/drift.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/palette.hpp>
#include <vitrine/savings.hpp>
#include <vitrine/touch.hpp>

#include "shaders.hpp"

struct FlowParams {
    vitrine::Palette palette = vitrine::palette("midnight");
    vitrine::Float glow{"glow",
                        {.value = 0.4,
                         .group = "Look",
                         .description = "How bright the threads are. Bind it to sound."}};
    vitrine::Float density{"density",
                           {.value = 1,
                            .min = 0.1,
                            .max = 4,
                            .group = "Look",
                            .description = "How many particles there are."}};
    vitrine::Float thickness{
        "thickness",
        {.value = 1, .min = 0.5, .max = 5, .group = "Look", .description = "Of the threads."}};
    vitrine::Float trail{"trail",
                         {.value = 1.6,
                          .min = 0.1,
                          .max = 4,
                          .unit = "s",
                          .group = "Look",
                          .description = "The time in which a thread fades to a third."}};
    vitrine::Float swirl{
        "swirl",
        {.value = 0.5, .group = "Current", .description = "From one broad stream to many eddies."}};
    vitrine::Float scale{"scale",
                         {.value = 1,
                          .min = 0.3,
                          .max = 3,
                          .role = vitrine::Role::Zoom,
                          .group = "Current",
                          .description = "More shows more, and smaller, eddies."}};
    vitrine::Rate speed{
        "speed", {.value = 1, .max = 5, .group = "Current", .description = "How fast it runs."}};
};

class Flow {
public:
    void render(const vitrine::Frame& frame, const FlowParams& params) {
        touch_.follow(frame);
        const double now = params.speed.integral();
        const glm::ivec4 place(frame.origin(), frame.canvas());
        const bool resized = threads_.resize(frame.size());
        if (particles_.resize({columns, rows(frame, most_density)}) || resized || place != place_ ||
            frame.seeked() || now < clock_) {
            place_ = place;
            clock_ = now - run_up * longest_step;
            threads_.clear();
            gain_ = 1;
            move(frame, params, 0, rows(frame, most_density));
            run_up_left_ = run_up;
        }
        if (run_up_left_ > 0) {
            while (run_up_left_ > 0) {
                step(frame, params, longest_step);
                // Three steps to a call, and the last of all with the picture.
                if (--run_up_left_ % 3 == 1 && vitrine::postpone_picture()) return;
            }
        } else if (now > clock_) {
            // A machine that falls far behind skips the rest.
            const int steps =
                static_cast<int>(std::min(std::ceil((now - clock_) / longest_step), 4.0));
            const double seconds = std::min((now - clock_) / steps, longest_step);
            for (int left = steps; left > 0; --left) {
                step(frame, params, seconds);
            }
        }
        clock_ = now;

        frame.bind();
        show_.use(frame, params).set(params.palette).bind("u_threads", threads_.texture());
        show_.set("u_gain", gain_);
        show_.draw();
    }

private:
    static constexpr int columns = 64;
    static constexpr float most_density = 4;
    static constexpr double longest_step = 0.125;
    static constexpr int run_up = 28;  ///< steps before the first frame, so that it has threads
    static constexpr double lifetime = 7;

    /// A small picture has no room for as many threads.
    static int rows(const vitrine::Frame& frame, float density) {
        const float fineness =
            std::min(std::min(frame.canvas().x, frame.canvas().y) / 720.0F, 1.0F);
        const float area = std::min(frame.extent().x * frame.extent().y, 8.0F);
        return static_cast<int>(std::ceil(48 * density * area * fineness));
    }

    /// With no time passing, each particle is put where it was born.
    void move(const vitrine::Frame& frame, const FlowParams& params, double seconds, int rows) {
        clock_ += seconds;
        particles_.back().bind();
        glViewport(0, 0, columns, rows);
        use(move_, frame, params, seconds)
            .set(touch_)
            .set("u_drift", vitrine::drift(0.03 * clock_));
        move_.bind("u_particles", particles_.front().texture());
        move_.draw();
        particles_.swap();
    }

    void step(const vitrine::Frame& frame, const FlowParams& params, double seconds) {
        const int used = rows(frame, params.density);
        move(frame, params, seconds, used);

        // Instead of dimming every old thread in each frame, draw each new one brighter.
        gain_ *= std::exp(seconds / params.trail.value());
        threads_.bind();
        glEnable(GL_BLEND);
        if (gain_ > 1e6) {
            const auto share = static_cast<float>(1 / gain_);
            glBlendFunc(GL_ZERO, GL_SRC_COLOR);
            dim_.use().set("u_share", share);
            dim_.draw();
            gain_ = 1;
        }
        glBlendFunc(GL_ONE, GL_ONE);
        use(thread_, frame, params, seconds).set("u_gain", gain_);
        thread_.bind("u_before", particles_.back().texture())
            .bind("u_after", particles_.front().texture());
        glBindVertexArray(no_attributes_);
        glDrawArrays(GL_TRIANGLES, 0, 6 * columns * used);
        glDisable(GL_BLEND);
    }

    vitrine::Program& use(vitrine::Program& program, const vitrine::Frame& frame,
                          const FlowParams& params, double seconds) const {
        const double lives = std::floor(clock_ / lifetime);
        return program.use(frame, params)
            .set("u_seconds", seconds)
            .set("u_lives", static_cast<int>(std::fmod(lives, 1 << 30)))
            .set("u_life", glm::vec2(clock_ / lifetime - lives, seconds / lifetime));
    }

    vitrine::Touch touch_;
    vitrine::PingPong particles_{{.format = GL_RGBA32F, .filter = GL_NEAREST}};
    vitrine::Target threads_{{.format = GL_RG32F, .filter = GL_NEAREST}};
    vitrine::FullscreenPass move_{shaders::move_frag};
    vitrine::Program thread_{shaders::thread_vert, shaders::thread_frag};
    vitrine::FullscreenPass dim_{shaders::dim_frag};
    vitrine::FullscreenPass show_{shaders::show_frag};
    vitrine::VertexArray no_attributes_;
    glm::ivec4 place_{0};
    double clock_ = 0;
    int run_up_left_ = 0;
    double gain_ = 1;
};

VITRINE_EFFECT(Flow, FlowParams, .id = "flow", .name = "Flow",
               .description = "Threads of light in a winding current. Press to make a whirlpool.",
               .stateful = true, .pointer = true, .covers = true)

#include <glm/geometric.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/label.hpp>
#include <vitrine/strokes.hpp>

#include "bands.hpp"
#include "shaders.hpp"

struct SpectrumParams {
    vitrine::Choice shape{"shape",
                          {.options = {{"row"}, {"ring"}},
                           .description = "Bars on a mirror, or rays round the sound's wave."}};
    vitrine::Int bands{
        "bands",
        {.value = 56, .min = 8, .max = 128, .description = "How many, from 40 Hz to 16 kHz."}};
    vitrine::Color bass{"bass",
                        {.value = {1, 0.45, 0.1, 1}, .description = "The colour of low notes."}};
    vitrine::Color mid{
        "mid",
        {.value = {0.95, 0.15, 0.65, 1}, .label = "Middle", .description = "Of those between."}};
    vitrine::Color treble{"treble", {.value = {0.1, 0.7, 1, 1}, .description = "Of high notes."}};
    vitrine::Float gain{
        "gain",
        {.value = 1, .min = 0.25, .max = 4, .description = "Makes all bars longer or shorter."}};
    vitrine::Float fall{"fall",
                        {.value = 0.18,
                         .min = 0.02,
                         .max = 2,
                         .unit = "s",
                         .description = "How long a bar takes to sink to about a third."}};
    vitrine::Bool peaks{"peaks",
                        {.value = true, .description = "Leaves a dot at each bar's last peak."}};
};

class Spectrum {
public:
    void render(const vitrine::Frame& frame, const SpectrumParams& params) {
        const auto sound = vitrine::signals::sound();
        rays_.clear();
        if (sound) {
            listen(frame, params, *sound);
        } else {
            idle(frame, params);
        }
        if (params.shape == "row") {
            add_row(frame.extent(), params);
        } else {
            add_ring(params);
        }
        vitrine::blend_over();
        program_.use(frame);
        square_.draw(rays_);
        if (sound && params.shape == "ring") draw_wave(frame, params, *sound);
    }

private:
    /// A line with round ends whose colour changes along it, as ray.vert reads it.
    struct Ray {
        glm::vec2 foot, tip;
        glm::vec4 foot_color, tip_color;
        float radius = 0, glow = 0;
        glm::vec2 padding{};
    };

    static constexpr float ring_radius = 0.42F;
    /// An input takes a moment to open, and a thumbnail, which never has one, is done sooner.
    static constexpr double patience_seconds = 1.5;

    void listen(const vitrine::Frame& frame, const SpectrumParams& params,
                const vitrine::signals::Sound& sound) {
        const double now = vitrine::signals::now();
        const auto elapsed = static_cast<float>(std::max(now - std::exchange(heard_at_, now), 0.0));
        const std::vector<float> levels = band_levels(sound, params.bands);
        if (frame.seeked() || !hearing_) meters_.clear();
        hearing_ = true;
        meters_.resize(levels.size());
        // An input that has stopped must not leave its last moment standing.
        const float gain = sound.age < 0.5 ? float{params.gain} : 0;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            meters_[i].follow(std::min(levels[i] * gain, 1.0F), elapsed, params.fall);
        }
        vitrine::signals::keep_drawing();
    }

    void idle(const vitrine::Frame& frame, const SpectrumParams& params) {
        if (std::exchange(hearing_, false) || meters_.empty())
            warning_due_ = vitrine::signals::now() + patience_seconds;
        if (warning_due_ && vitrine::signals::now() >= *warning_due_) {
            warning_due_.reset();
            // The panel offers a sound input for a warning that begins with these four words.
            vitrine::log("there is no sound: choose an input in the panel, or start with --audio",
                         vitrine::Level::Warning);
        }
        if (warning_due_) vitrine::signals::keep_drawing();
        meters_.clear();
        for (const float level : idle_levels(frame.time(), params.bands)) {
            meters_.push_back({.level = level, .peak = level});
        }
        const glm::dvec2 canvas(frame.canvas());
        const double em = std::max(std::min(canvas.x, canvas.y) / 16, 1.0);
        const glm::dvec2 size =
            notice_.set({.text = "No sound", .font_size = em}, {1, 1, 1, 0.6}).size();
        notice_.draw(frame,
                     canvas * glm::dvec2(0.5, params.shape == "row" ? 0.9 : 0.5) - size / 2.0);
    }

    static glm::vec4 color_at(float share, const SpectrumParams& params) {
        return share < 0.5F ? glm::mix(params.bass.value(), params.mid.value(), 2 * share)
                            : glm::mix(params.mid.value(), params.treble.value(), 2 * share - 1);
    }

    static glm::vec4 lit(glm::vec4 color, float whiter, float opacity) {
        return {glm::mix(glm::vec3(color), glm::vec3(1), whiter), color.a * opacity};
    }

    /// `reach` leads from its foot to where its tip is at full level.
    void add_bar(const Meter& meter, glm::vec2 foot, glm::vec2 reach, float radius, glm::vec4 color,
                 const SpectrumParams& params) {
        rays_.push_back({foot, foot + reach * meter.level, lit(color, 0, 0.7F),
                         lit(color, 0.5F * meter.level * meter.level, 1), radius, 1.5F * radius});
        const float clear = (meter.mark() - meter.level) * glm::length(reach) / (2 * radius);
        if (!params.peaks || clear <= 0) return;
        const glm::vec2 dot = foot + reach * meter.mark();
        const glm::vec4 pale = lit(color, 0.55F, std::min(clear, 1.0F));
        rays_.push_back({dot, dot, pale, pale, 0.7F * radius, 1.5F * radius});
    }

    void add_row(glm::vec2 extent, const SpectrumParams& params) {
        const auto count = static_cast<float>(meters_.size());
        const float width = 1.84F * extent.x;
        const float radius = std::min(0.3F * width / count, 0.05F * extent.y);
        const float floor = -0.42F * extent.y;
        for (std::size_t i = 0; i < meters_.size(); ++i) {
            const float share = (static_cast<float>(i) + 0.5F) / count;
            const float x = (share - 0.5F) * width;
            const glm::vec4 color = color_at(share, params);
            const glm::vec2 mirrored(x, floor - 2.6F * radius);
            rays_.push_back({mirrored, mirrored - glm::vec2(0, 0.5F * extent.y * meters_[i].level),
                             lit(color, 0, 0.28F), lit(color, 0, 0), radius, 0});
            add_bar(meters_[i], {x, floor}, {0, 1.28F * extent.y}, radius, color, params);
        }
    }

    /// The bass is at the bottom, and each band is on both sides.
    void add_ring(const SpectrumParams& params) {
        constexpr float pi = std::numbers::pi_v<float>;
        const auto count = static_cast<float>(meters_.size());
        const float radius = std::min(0.34F * pi * ring_radius / count, 0.03F);
        for (std::size_t i = 0; i < meters_.size(); ++i) {
            const float share = (static_cast<float>(i) + 0.5F) / count;
            for (const float side : {-1.0F, 1.0F}) {
                const glm::vec2 out(side * std::sin(pi * share), -std::cos(pi * share));
                add_bar(meters_[i], out * ring_radius, out * (0.94F - ring_radius), radius,
                        color_at(share, params), params);
            }
        }
    }

    void draw_wave(const vitrine::Frame& frame, const SpectrumParams& params,
                   const vitrine::signals::Sound& sound) {
        constexpr int count = 128;
        const std::vector<float> wave = steady_wave(sound, count);
        const auto point = [&](int i) {
            const float x = 2 * static_cast<float>(i) / (count - 1) - 1;
            return 0.85F * ring_radius * glm::vec2(x, 0.7F * wave[i] * (1 - x * x));
        };
        std::vector<vitrine::Stroke> strokes;
        for (int i = 1; i < count; ++i) {
            const glm::vec4 color = color_at(static_cast<float>(i) / count, params);
            strokes.push_back({point(i - 1), point(i), lit(color, 0.5F, 1), 0.008F});
        }
        pen_.draw(frame, strokes);
    }

    std::vector<Meter> meters_;
    bool hearing_ = false;
    double heard_at_ = 0;
    std::optional<double> warning_due_;
    std::vector<Ray> rays_;
    vitrine::Program program_{shaders::ray_vert, shaders::ray_frag};
    vitrine::Mesh square_{vitrine::square()};
    vitrine::Pen pen_;
    vitrine::Label notice_;
};

VITRINE_EFFECT(Spectrum, SpectrumParams, .id = "spectrum", .name = "Spectrum",
               .description = "The sound as glowing bars, from bass to treble.", .stateful = true)

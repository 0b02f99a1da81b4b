#include <vitrine/drift.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/palette.hpp>
#include <vitrine/touch.hpp>

#include "shaders.hpp"

struct GradientParams {
    vitrine::Palette palette = vitrine::palette("sunset");
    vitrine::Float glow{
        "glow",
        {.value = 0.3, .group = "Look", .description = "Light along the folds. Bind it to sound."}};
    vitrine::Float grain{
        "grain", {.value = 0.15, .group = "Look", .description = "A fine texture, as of paper."}};
    vitrine::Float folds{"folds",
                         {.value = 0.7,
                          .group = "Shape",
                          .description = "How deep the folds are. With 0 there is only colour."}};
    vitrine::Float scale{"scale",
                         {.value = 1,
                          .min = 0.3,
                          .max = 3,
                          .role = vitrine::Role::Zoom,
                          .group = "Shape",
                          .description = "More shows more, and smaller, shapes."}};
    vitrine::Float angle{"angle",
                         {.value = 25,
                          .min = -180,
                          .max = 180,
                          .unit = "°",
                          .group = "Shape",
                          .description = "The way that the folds run."}};
    vitrine::Rate speed{
        "speed", {.value = 1, .max = 8, .group = "Shape", .description = "How fast it moves."}};
};

class Gradient {
public:
    void render(const vitrine::Frame& frame, const GradientParams& params) {
        touch_.follow(frame);
        const glm::vec4 drift = vitrine::drift(0.035 * params.speed.integral());

        const glm::vec2 texels =
            glm::min(frame.extent() * 48.0F * std::sqrt(params.scale + 1), 1024.0F);
        fields_.resize(glm::ivec2(texels) + 1);
        fields_.bind();
        paint_fields_.use(frame, params).set(touch_).set("u_drift", drift);
        paint_fields_.set("u_texels", glm::vec2(fields_.size()));
        paint_fields_.draw();

        frame.bind();
        show_.use(frame, params).set(params.palette).bind("u_fields", fields_.texture());
        show_.draw();
    }

private:
    vitrine::Touch touch_;
    vitrine::Target fields_{{.format = GL_RGBA32F}};
    vitrine::FullscreenPass paint_fields_{shaders::fields_frag};
    vitrine::FullscreenPass show_{shaders::show_frag};
};

VITRINE_EFFECT(Gradient, GradientParams, .id = "gradient", .name = "Gradient",
               .description = "Slow folds of colour, like silk in a draught. Press to bend them.",
               .pointer = true, .covers = true)

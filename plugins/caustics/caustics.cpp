#include <vitrine/drift.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/palette.hpp>
#include <vitrine/touch.hpp>

#include "shaders.hpp"

struct CausticsParams {
    vitrine::Palette palette = vitrine::palette("ocean");
    vitrine::Float sunlight{"sunlight",
                            {.value = 0.45,
                             .group = "Look",
                             .description = "How bright the net of light is. Bind it to sound."}};
    vitrine::Float fringes{"fringes",
                           {.value = 0.4,
                            .group = "Look",
                            .description = "How far the water parts light into its colours."}};
    vitrine::Float depth{
        "depth",
        {.value = 1,
         .min = 0.3,
         .max = 2,
         .group = "Water",
         .description = "Shallow water dapples the floor. Deep water tangles the lines."}};
    vitrine::Float scale{"scale",
                         {.value = 1,
                          .min = 0.4,
                          .max = 2,
                          .role = vitrine::Role::Zoom,
                          .group = "Water",
                          .description = "More shows more, and smaller, waves."}};
    vitrine::Rate speed{
        "speed", {.value = 1, .max = 8, .group = "Water", .description = "How fast it moves."}};
};

class Caustics {
public:
    void render(const vitrine::Frame& frame, const CausticsParams& params) {
        touch_.follow(frame);
        const glm::vec4 drift = vitrine::drift(0.03 * params.speed.integral());
        const glm::vec2 extent = glm::min(frame.extent(), 8.0F);
        const auto paint = [&](vitrine::FullscreenPass& pass, vitrine::Target& target,
                               glm::vec2 texels) -> vitrine::Program& {
            target.resize(glm::min(texels, 1.5F * glm::vec2(frame.canvas())));
            target.bind();
            return pass.use(frame, params).set("u_texels", glm::vec2(target.size()));
        };

        paint(refract_, surface_, (extent + margin) * 135.0F)
            .set(touch_)
            .set("u_drift", drift)
            .set("u_margin", margin);
        refract_.draw();

        paint(gather_, floor_, extent * 240.0F)
            .bind("u_surface", surface_.texture())
            .set("u_margin", margin);
        gather_.draw();

        frame.bind();
        show_.use(frame, params).set(params.palette).bind("u_floor", floor_.texture());
        show_.draw();
    }

private:
    static constexpr float margin = 0.2F;  ///< of water beyond the canvas, whose light falls on it

    vitrine::Touch touch_;
    vitrine::Target surface_{{.format = GL_RGBA32F}};
    vitrine::Target floor_{{.format = GL_RGBA32F}};
    vitrine::FullscreenPass refract_{shaders::surface_frag};
    vitrine::FullscreenPass gather_{shaders::floor_frag};
    vitrine::FullscreenPass show_{shaders::show_frag};
};

VITRINE_EFFECT(Caustics, CausticsParams, .id = "caustics", .name = "Caustics",
               .description = "Sunlight through waves, on the floor of a pool. Press for ripples.",
               .pointer = true, .covers = true)

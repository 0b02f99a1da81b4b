#include <vitrine/drift.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/palette.hpp>
#include <vitrine/touch.hpp>

#include "shaders.hpp"

struct AuroraParams {
    vitrine::Palette palette = vitrine::palette("polar");
    vitrine::Float energy{
        "energy",
        {.value = 0.4,
         .group = "Look",
         .description = "How bright and tall the curtains are. Bind it to sound."}};
    vitrine::Float rays{
        "rays", {.value = 0.6, .group = "Look", .description = "How much they part into rays."}};
    vitrine::Int curtains{
        "curtains",
        {.value = 4, .min = 1, .max = 8, .group = "Scene", .description = "How many there are."}};
    vitrine::Float stars{
        "stars", {.value = 0.5, .group = "Scene", .description = "How bright the stars are."}};
    vitrine::Float mountains{"mountains",
                             {.value = 0.5,
                              .group = "Scene",
                              .description = "How high they stand. With 0 there is only sky."}};
    vitrine::Rate speed{
        "speed", {.value = 1, .max = 8, .group = "Scene", .description = "How fast it moves."}};
};

class Aurora {
public:
    void render(const vitrine::Frame& frame, const AuroraParams& params) {
        touch_.follow(frame);
        const double clock = params.speed.integral();
        const auto use = [&](vitrine::Program& program) -> vitrine::Program& {
            return program.use(frame, params)
                .set(params.palette)
                .set(touch_)
                .set("u_drift", vitrine::drift(0.04 * clock))
                .set("u_flicker", vitrine::drift(0.25 * clock))
                .set("u_pan", vitrine::noise_phase(0.004 * clock));
        };
        // The light is soft, so it needs no more texels than this on any screen.
        const glm::vec2 texels = glm::min(glm::vec2(frame.canvas()),
                                          glm::min(frame.extent() * glm::vec2(400, 240), 4096.0F));
        const int segments = std::min(static_cast<int>(64 * (frame.extent().x + 1)), 1024);

        rays_.resize({8 * segments, params.curtains});
        rays_.bind();
        use(paint_rays_).set("u_texels", glm::vec2(rays_.size()));
        paint_rays_.draw();

        light_.resize(glm::ivec2(texels));
        light_.clear();
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        glBindVertexArray(no_attributes_);
        use(curtain_).set("u_segments", segments).bind("u_rays", rays_.texture());
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (segments + 1), params.curtains);
        glDisable(GL_BLEND);

        sky_.resize(glm::ivec2(texels));
        sky_.bind();
        use(paint_sky_).bind("u_light", light_.texture());
        paint_sky_.draw();

        frame.bind();
        use(show_).bind("u_sky", sky_.texture());
        show_.draw();

        if (params.mountains.value() == 0) return;
        ridges_.resize({std::min(frame.canvas().x, 8192), 1});
        ridges_.bind();
        use(paint_ridges_).set("u_texels", glm::vec2(ridges_.size()));
        paint_ridges_.draw();
        frame.bind();
        vitrine::blend_over();
        use(land_).bind("u_ridges", ridges_.texture());
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

private:
    vitrine::Touch touch_;
    vitrine::Target rays_;
    vitrine::Target light_{{.format = GL_RG32F, .filter = GL_NEAREST}};
    vitrine::Target sky_;
    vitrine::Target ridges_{{.format = GL_RGBA32F, .filter = GL_NEAREST}};
    vitrine::FullscreenPass paint_rays_{shaders::rays_frag};
    vitrine::Program curtain_{shaders::curtain_vert, shaders::curtain_frag};
    vitrine::FullscreenPass paint_sky_{shaders::sky_frag};
    vitrine::FullscreenPass show_{shaders::show_frag};
    vitrine::FullscreenPass paint_ridges_{shaders::ridges_frag};
    vitrine::Program land_{shaders::land_vert, shaders::land_frag};
    vitrine::VertexArray no_attributes_;
};

VITRINE_EFFECT(Aurora, AuroraParams, .id = "aurora", .name = "Aurora",
               .description = "Northern lights over mountains. Press to draw them to your finger.",
               .pointer = true, .covers = true)

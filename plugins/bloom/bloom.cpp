#include <array>
#include <vitrine/blur.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/savings.hpp>

#include "shaders.hpp"

struct BloomParams {
    vitrine::Image image{"image", {.value = "@below", .description = "The picture that glows."}};
    vitrine::Float strength{
        "strength",
        {.value = 1, .max = 4, .description = "How much light spills. Bind it to sound."}};
    vitrine::Float threshold{
        "threshold", {.value = 0.5, .description = "What is darker than this does not glow."}};
    vitrine::Float radius{"radius",
                          {.value = 8,
                           .min = 1,
                           .max = 25,
                           .unit = "%",
                           .description = "How far it spills, as a share of the shorter side."}};
    vitrine::Color tint{"tint", {.description = "The glow is multiplied by this."}};
};

class Bloom {
public:
    void render(const vitrine::Frame& frame, const BloomParams& params) {
        if (vitrine::keep_picture()) return;
        bright_.resize((frame.canvas() + 3) / 4);
        bright_.bind();
        pick_.use(frame, params).set("u_texel", 1.0F / glm::vec2(bright_.size()));
        pick_.draw();

        // A lens's glare has a tight core and a wide skirt: three Gaussians, each of the last.
        std::array<const vitrine::Target*, 3> glows{};
        const vitrine::Target* source = &bright_;
        float share = params.radius / 100.0F / 9;
        for (size_t i = 0; i < glows.size(); ++i, share *= 3) {
            const glm::vec2 sigma = share * glm::vec2(source->size()) / frame.extent();
            source = glows[i] = &blurs_[i].apply(source->texture(), source->size(), sigma);
        }
        glow_.resize(bright_.size());
        glow_.bind();
        sum_.use(frame, params).set("u_texel", 1.0F / glm::vec2(glow_.size()));
        sum_.bind("u_near", glows[0]->texture()).bind("u_middle", glows[1]->texture());
        sum_.bind("u_far", glows[2]->texture());
        sum_.draw();

        frame.bind();
        show_.use(frame, params).bind("u_glow", glow_.texture());
        show_.draw();
    }

private:
    static constexpr GLenum format = GL_RGBA16F;

    vitrine::Target bright_{{.format = format}};
    std::array<vitrine::Blur, 3> blurs_{vitrine::Blur(format), vitrine::Blur(format),
                                        vitrine::Blur(format)};
    vitrine::Target glow_;
    vitrine::FullscreenPass pick_{shaders::bright_frag};
    vitrine::FullscreenPass sum_{shaders::sum_frag};
    vitrine::FullscreenPass show_{shaders::show_frag};
};

VITRINE_EFFECT(Bloom, BloomParams, .id = "bloom", .name = "Bloom",
               .description = "Makes what is bright in the layers below glow.", .covers = true)

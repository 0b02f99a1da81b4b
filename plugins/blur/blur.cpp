#include <vitrine/blur.hpp>
#include <vitrine/effect.hpp>
#include <vitrine/savings.hpp>

#include "shaders.hpp"

struct BlurParams {
    vitrine::Image image{"image", {.value = "@below", .description = "The picture to blur."}};
    vitrine::Float radius{
        "radius",
        {.value = 1.5,
         .max = 20,
         .unit = "%",
         .description = "The Gaussian's standard deviation, as a share of the shorter side."}};
    vitrine::Color tint{"tint",
                        {.value = {1, 1, 1, 0},
                         .description = "A veil, as of frosted glass. Its alpha says how thick."}};
};

class BlurFilter {
public:
    void render(const vitrine::Frame& frame, const BlurParams& params) {
        if (vitrine::keep_picture()) return;
        // An image of any shape is stretched over the canvas, and the blur is round as seen there.
        const glm::vec2 size(params.image.size());
        const glm::vec2 sigma = params.radius / 100.0F * size / frame.extent();
        const GLuint blurred =
            blur_.apply(params.image.texture(), params.image.size(), sigma).texture();
        frame.bind();
        show_.use(frame, params).bind("u_blurred", blurred);
        show_.draw();
    }

private:
    vitrine::Blur blur_;
    vitrine::FullscreenPass show_{shaders::show_frag};
};

VITRINE_EFFECT(BlurFilter, BlurParams, .id = "blur", .name = "Blur",
               .description = "Softens the layers below. In a rectangle, it is frosted glass.",
               .covers = true)

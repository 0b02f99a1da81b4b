#include <vitrine/effect.hpp>
#include <vitrine/palette.hpp>
#include <vitrine/savings.hpp>

#include "shaders.hpp"

struct GradeParams {
    vitrine::Image image{"image", {.value = "@below", .description = "The picture to grade."}};
    vitrine::Float exposure{"exposure",
                            {.min = -4,
                             .max = 4,
                             .unit = "stops",
                             .group = "Light",
                             .description = "Each stop doubles the light."}};
    vitrine::Float contrast{
        "contrast",
        {.value = 1, .min = 0.25, .max = 3, .group = "Light", .description = "About middle grey."}};
    vitrine::Float vignette{"vignette",
                            {.group = "Light", .description = "How much the corners darken."}};
    vitrine::Float warmth{"warmth",
                          {.min = -1, .group = "Colour", .description = "From blue to amber."}};
    vitrine::Float saturation{
        "saturation", {.value = 1, .max = 3, .group = "Colour", .description = "0 is grey."}};
    vitrine::Float hue{"hue",
                       {.min = -180,
                        .max = 180,
                        .unit = "°",
                        .group = "Colour",
                        .description = "Turns every colour round the colour wheel."}};
    vitrine::Float recolor{"recolor",
                           {.label = "Recolour",
                            .group = "Look",
                            .description = "Repaints the picture in the palette: black as its "
                                           "ground, white as its last colour."}};
    vitrine::Palette palette = vitrine::palette("midnight");
};

class Grade {
public:
    void render(const vitrine::Frame& frame, const GradeParams& params) {
        if (vitrine::keep_picture()) return;
        pass_.use(frame, params).set(params.palette);
        pass_.draw();
    }

private:
    vitrine::FullscreenPass pass_{shaders::grade_frag};
};

VITRINE_EFFECT(
    Grade, GradeParams, .id = "grade", .name = "Grade",
    .description = "Corrects the light and colour of the layers below, or repaints them.",
    .covers = true)

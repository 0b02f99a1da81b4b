#pragma once

#include <vitrine/camera.hpp>
#include <vitrine/off_center.hpp>
#include <vitrine/params.hpp>

/// The ball stands upright, so it takes three of the four parameters of a view.
inline vitrine::View upright_view() {
    return vitrine::view({.spin = 0.15, .distance = 3.1, .min_distance = 1.3});
}

struct PlasmaParams {
    vitrine::Int tendrils{"tendrils",
                          {.value = 22,
                           .min = 1,
                           .max = 64,
                           .group = "Tendrils",
                           .description = "How many reach from the electrode to the glass."}};
    // tendril.glsl repeats after this period.
    vitrine::Rate speed{"speed",
                        {.value = 0.7,
                         .max = 8,
                         .period = 1024,
                         .group = "Tendrils",
                         .description = "How fast they writhe and wander."}};
    vitrine::Float waviness{"waviness",
                            {.value = 1,
                             .max = 3,
                             .group = "Tendrils",
                             .description = "How far they are pushed off a straight line."}};
    vitrine::Float forks{"forks",
                         {.value = 0.7,
                          .group = "Tendrils",
                          .description = "How readily they branch near the glass."}};
    vitrine::Float width{"width",
                         {.value = 1,
                          .min = 0.3,
                          .max = 3,
                          .group = "Tendrils",
                          .description = "How thick they are."}};

    vitrine::Color tendril_color{"tendril_color",
                                 {.value = {0.36, 0.34, 1, 1},
                                  .group = "Light",
                                  .description = "The tendrils and the gas around them."}};
    vitrine::Color contact_color{"contact_color",
                                 {.value = {1, 0.1, 0.2, 1},
                                  .group = "Light",
                                  .description = "The spots where tendrils meet the glass."}};
    vitrine::Color electrode_color{"electrode_color",
                                   {.value = {1, 0.25, 0.62, 1},
                                    .group = "Light",
                                    .description = "The glow on the ball in the middle."}};
    vitrine::Float glow{"glow",
                        {.value = 1,
                         .max = 3,
                         .group = "Light",
                         .description = "The soft light around everything."}};

    vitrine::Float glass{"glass",
                         {.value = 1,
                          .max = 2,
                          .group = "Lamp",
                          .description = "How plainly the shell shows at its rim."}};
    vitrine::Bool stand{
        "stand",
        {.value = true,
         .group = "Lamp",
         .description = "Draw the stem and the foot. Without them the ball floats."}};

    vitrine::Rate spin = upright_view().spin;
    vitrine::Float distance = upright_view().distance;
    vitrine::Float fov = upright_view().fov;
    vitrine::Point center = vitrine::center();
};

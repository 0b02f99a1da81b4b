#pragma once

#include <vitrine/camera.hpp>
#include <vitrine/off_center.hpp>
#include <vitrine/params.hpp>

struct GalaxyParams {
    vitrine::Int stars{"stars",
                       {.value = 15'000,
                        .min = 1'000,
                        .max = 2'000'000,
                        .group = "Disk",
                        .description = "More stars make a finer grain with the same total light."}};
    vitrine::Int arms{"arms",
                      {.value = 3,
                       .min = 1,
                       .max = 8,
                       .group = "Disk",
                       .description = "The number of spiral arms."}};
    vitrine::Float curvature{
        "curvature",
        {.value = 6,
         .min = -20,
         .max = 20,
         .unit = "rad",
         .group = "Disk",
         .description = "How far an arm winds between the centre and the rim."}};
    vitrine::Float smear{"smear",
                         {.value = 1.15,
                          .min = 1,
                          .max = 10,
                          .group = "Disk",
                          .description = "At 1 the arms are sharpest; more evens them out."}};
    vitrine::Float thickness{"thickness",
                             {.value = 0.05,
                              .max = 1,
                              .group = "Disk",
                              .description = "From face to face, in radii of the disk."}};
    vitrine::Int seed{"seed",
                      {.value = 1,
                       .max = 9999,
                       .group = "Disk",
                       .description = "Each number gives other stars and clouds."}};

    vitrine::Float bulge_radius{
        "bulge_radius",
        {.value = 0.3,
         .min = 0.01,
         .max = 1,
         .group = "Bulge",
         .description = "The size of the ball of old stars, in radii of the disk."}};
    vitrine::Float bulge_flattening{"bulge_flattening",
                                    {.value = 0.6,
                                     .max = 2,
                                     .group = "Bulge",
                                     .description = "Its height over its width: 1 is round."}};
    vitrine::Float bulge_share{
        "bulge_share",
        {.value = 0.15, .group = "Bulge", .description = "The share of all stars that lie in it."}};

    vitrine::Float brightness{"brightness",
                              {.value = 1,
                               .max = 4,
                               .group = "Light",
                               .description = "The exposure of stars and glow alike."}};
    vitrine::Float glow{"glow",
                        {.value = 1,
                         .max = 3,
                         .group = "Light",
                         .description = "The light of stars too faint to see one by one."}};
    vitrine::Float dust{
        "dust",
        {.value = 1,
         .max = 3,
         .group = "Light",
         .description = "Dark lanes along the arms, which redden what lies behind."}};
    vitrine::Float nebulae{"nebulae",
                           {.value = 1,
                            .max = 3,
                            .group = "Light",
                            .description = "Pink clouds where stars are being born."}};
    vitrine::Float sky{"sky",
                       {.value = 1,
                        .max = 3,
                        .group = "Light",
                        .description = "The brightness of the stars far behind the galaxy."}};
    vitrine::Color arm_color{"arm_color",
                             {.value = {0.42, 0.62, 1, 1},
                              .group = "Light",
                              .description = "The young stars in the arms."}};
    vitrine::Color bulge_color{"bulge_color",
                               {.value = {1, 0.7, 0.4, 1},
                                .group = "Light",
                                .description = "The old stars in the bulge."}};

    vitrine::View view = vitrine::view({.rotation = {-0.45, -0.09, 0.17, 0.872},
                                        .spin = -0.06,
                                        .distance = 2.7,
                                        .min_distance = 0.2,
                                        .fov = 35});
    vitrine::Point center = vitrine::center();
};

#pragma once

#include <vitrine/params.hpp>

struct LensParams {
    vitrine::Image image{
        "image",
        {.value = "tiles",
         .group = "Picture",
         .description =
             "What lies under the ball. It covers the output and keeps its proportions."}};
    vitrine::Rate scroll{"scroll",
                         {.value = 0,
                          .min = -1,
                          .max = 1,
                          .period = 1,
                          .unit = "widths/s",
                          .group = "Picture",
                          .description = "Slides the picture to the left. It wraps round."}};

    vitrine::Point center{"center",
                          {.role = vitrine::Role::Pointer,
                           .group = "Ball",
                           .description = "Where the ball lies. Drag the picture to move it."}};
    vitrine::Float radius{"radius",
                          {.value = 0.28,
                           .min = 0.02,
                           .max = 0.5,
                           .group = "Ball",
                           .description = "As a share of the picture's shorter side."}};
    vitrine::Float wander{
        "wander",
        {.value = 0.7,
         .group = "Ball",
         .description = "How far the ball drifts by itself. At 1 it roams the whole picture."}};

    vitrine::Choice model{
        "model",
        {.value = "physical",
         .options = {{"classic"}, {"mirrored"}, {"physical"}},
         .group = "Optics",
         .description =
             "A sine that bends the picture, the same turned half a circle, or Snell's law."}};
    vitrine::Float bulge{"bulge",
                         {.value = 2,
                          .min = 1,
                          .max = 4,
                          .group = "Optics",
                          .description = "The strength of the classic and mirrored models."}};
    vitrine::Float ior{
        "ior",
        {.value = 1.5,
         .min = 1,
         .max = 2.5,
         .label = "Index of refraction",
         .group = "Optics",
         .description = "For the physical model: water is 1.33, glass 1.5, diamond 2.4."}};
    vitrine::Float height{"height",
                          {.value = 1.4,
                           .max = 4,
                           .unit = "radii",
                           .group = "Optics",
                           .description = "For the physical model: the gap under the ball. Past "
                                          "the focus the picture turns over."}};
    vitrine::Bool show_offsets{
        "show_offsets",
        {.group = "Optics",
         .description =
             "Draw the table of offsets: red for x, green for y, blue where they point inwards."}};

    vitrine::Float absorption{
        "absorption",
        {.value = 0.3,
         .group = "Light",
         .description = "Tints the picture by the thickness of glass in the way."}};
    vitrine::Color glass_color{
        "glass_color",
        {.value = {0.55, 0.85, 0.9, 1},
         .group = "Light",
         .description = "What is left of white after the whole diameter, at full absorption."}};
    vitrine::Float shadow{
        "shadow",
        {.value = 0.65,
         .group = "Light",
         .description = "The ball's shadow, and the light that it gathers within."}};
    vitrine::Float highlight{"highlight",
                             {.value = 0.8,
                              .group = "Light",
                              .description = "The room's lights, mirrored in the glass."}};
};

#pragma once

#include <vitrine/params.hpp>

#include "notation.hpp"

/// A validator may throw: the user is then given the exception's text.
template <auto parse>
std::string parses(std::string_view text) {
    parse(text);
    return {};
}

struct LifeParams {
    vitrine::Choice model{
        "model",
        {.value = "life",
         .options = {{"life"}, {"diffusion"}},
         .group = "World",
         .description = "Cells that live and die by a rule, or colour that spreads."}};
    vitrine::Text rule{
        "rule",
        {.value = "B3/S23",
         .validate = parses<life::parse_rule>,
         .group = "World",
         .description = "The numbers of neighbours at which a cell is born (B) and survives (S). "
                        "While this is B3/S23, a pattern's own rule is used."}};
    vitrine::Text pattern{"pattern",
                          {.validate = parses<life::parse_pattern>,
                           .group = "World",
                           .description = "RLE, such as bo$2bo$3o! for a glider, plaintext or Life "
                                          "1.0x. Empty gives random soup."}};
    vitrine::Int seed{"seed",
                      {.value = 1,
                       .max = 9999,
                       .group = "World",
                       .description = "Each number gives another soup."}};
    vitrine::Int cell_size{"cell_size",
                           {.value = 8,
                            .min = 1,
                            .max = 64,
                            .unit = "px",
                            .group = "World",
                            .description = "The side of a cell. A change starts again."}};
    vitrine::Int brush{"brush",
                       {.value = 3,
                        .max = 32,
                        .unit = "cells",
                        .group = "World",
                        .description = "How far round the pointer it paints."}};

    vitrine::Rate speed{"speed",
                        {.value = 12,
                         .max = 240,
                         .unit = "1/s",
                         .group = "Time",
                         .description = "Generations a second, whatever the frame rate."}};
    vitrine::Trigger step{"step", {.group = "Time", .description = "Go on by one generation."}};
    vitrine::Trigger reset{
        "reset", {.group = "Time", .description = "Start again from the pattern or the soup."}};

    vitrine::Float trail{"trail",
                         {.value = 0.6,
                          .group = "Look",
                          .description = "How long the dead linger. At 0 cells are plain: no "
                                         "trail, no glow, no shades of age."}};
    vitrine::Float glow{"glow",
                        {.value = 1,
                         .max = 3,
                         .group = "Look",
                         .description = "The soft light around busy places."}};
    vitrine::Color alive_color{
        "alive_color",
        {.value = {0.2, 0.95, 0.8, 1}, .group = "Look", .description = "Live cells."}};
    vitrine::Color trail_color{"trail_color",
                               {.value = {0.42, 0.16, 0.9, 1},
                                .group = "Look",
                                .description = "Cells that have lately died."}};
    vitrine::Color dead_color{
        "dead_color",
        {.value = {0.012, 0.016, 0.05, 1}, .group = "Look", .description = "The background."}};

    vitrine::Float decay{"decay",
                         {.value = 0.996,
                          .step = 0.001,
                          .group = "Diffusion",
                          .description = "What is left of the colour after each generation."}};
    vitrine::Int sources{"sources",
                         {.value = 7,
                          .max = 16,
                          .group = "Diffusion",
                          .description = "How many wandering sources add colour."}};
};

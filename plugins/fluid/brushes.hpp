#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace fluid {

/// Something that pushes the fluid and lets ink into it, in the units of v_position.
struct Brush {
    glm::vec2 place;
    glm::vec2 velocity;
    float radius;
    float strength;  ///< from 0 to 1
    int ink;         ///< which of the palette's four colours
};

/// The jets that stir the fluid when nobody does. Each wells up somewhere, curves for a few seconds
/// and dies. They follow from the clock alone, and never come round again.
std::vector<Brush> jets_at(double clock, glm::vec2 extent);

}  // namespace fluid

#pragma once

#include <glm/glm.hpp>

// Each gives an sRGB colour, from 0 to 1.

namespace vitrine::artwork {

/// What is seen along a unit direction.
glm::vec3 sky(glm::vec3 direction);

/// The pattern repeats with period 1 both ways.
glm::vec3 tiles(glm::vec2 at);

}  // namespace vitrine::artwork

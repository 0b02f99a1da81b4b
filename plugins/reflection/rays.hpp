#pragma once

#include <vector>
#include <vitrine/camera.hpp>
#include <vitrine/strokes.hpp>

#include "shapes.hpp"

/// V, N and R as arrows on the mirror. V points at the viewer, so it is only a ringed dot there;
/// a dial in the canvas's corner shows the three again from the side, at their true angles.
std::vector<vitrine::Stroke> ray_diagram(const Hit& hit, const vitrine::Camera& camera,
                                         const glm::vec2& corner);

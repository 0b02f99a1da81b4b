#pragma once

#include <string_view>
#include <vector>
#include <vitrine/strokes.hpp>

/// A mode's name on a dark plate, centred on `center`. It knows only the letters of those names.
std::vector<vitrine::Stroke> caption(std::string_view mode, glm::vec2 center);

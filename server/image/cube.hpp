#pragma once

#include <glm/vec3.hpp>

namespace vitrine {

/// Where a point of a cube map's face looks (OpenGL 3.3, table 3.19); not normalised. `s` runs
/// along a row and `t` from the first row to the last, each from -1 to 1.
inline glm::vec3 face_direction(int face, float s, float t) {
    switch (face) {
        case 0: return {1, -t, -s};
        case 1: return {-1, -t, s};
        case 2: return {s, 1, t};
        case 3: return {s, -1, -t};
        case 4: return {s, -t, 1};
        default: return {-s, -t, -1};
    }
}

}  // namespace vitrine

#include "artwork/painter/scenes.hpp"

namespace vitrine::artwork {

glm::vec3 sky(glm::vec3 direction) {
    using glm::vec3;
    const vec3 haze(1, 0.72, 0.45);
    if (direction.y < 0) {
        const vec3 cell = glm::floor(direction * (2 / (0.001F - direction.y)));
        const bool dark = static_cast<int>(cell.x + cell.z) % 2 != 0;
        return glm::mix(dark ? vec3(0.1, 0.15, 0.25) : vec3(0.85, 0.75, 0.65), haze,
                        std::exp(9 * direction.y));
    }
    const float sun = glm::distance(direction, glm::normalize(vec3(0.45, 0.15, -1)));
    return glm::mix(vec3(0.1, 0.25, 0.55), haze, std::exp(-4 * direction.y)) + 0.02F / sun;
}

}  // namespace vitrine::artwork

#include "artwork/painter/scenes.hpp"

namespace vitrine::artwork {

glm::vec3 tiles(glm::vec2 at) {
    const glm::vec2 p = glm::abs(glm::fract(at * 8.0F) - 0.5F);
    const float star = std::min(std::max(p.x, p.y), (p.x + p.y) * 0.707F);
    return glm::mix(glm::vec3(0.1, 0.25, 0.6), glm::vec3(0.95, 0.9, 0.8),
                    glm::smoothstep(0.34F, 0.355F, star));
}

}  // namespace vitrine::artwork

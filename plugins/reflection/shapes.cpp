#include "shapes.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace {

constexpr float right_angle = std::numbers::pi_v<float> / 2;

glm::vec2 on_circle(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// Point `index` of a circle that is cut into quarters, each with both of its ends.
struct QuarterPoint {
    QuarterPoint(int index, int steps) {
        const int quarter = index / (steps + 1) % 4;
        const int step = index % (steps + 1);
        corner = {quarter < 2 ? 1 : -1, quarter == 0 || quarter == 3 ? -1 : 1};
        // Sines for both, so that a quarter's ends lie exactly on the axes.
        const glm::vec2 sines(std::sin(right_angle * step / steps),
                              std::sin(right_angle * (steps - step) / steps));
        normal = corner * (quarter % 2 == 0 ? sines : glm::vec2(sines.y, sines.x));
    }

    glm::vec2 corner{};
    glm::vec2 normal{};
};

glm::vec3 nearest_on_core(const Shape& shape, const glm::vec3& point) {
    const float size = shape.core_size();
    if (!shape.torus) return glm::clamp(point, -size, size);
    return {size * on_circle(std::atan2(point.y, point.x)), 0};
}

}  // namespace

std::optional<Hit> trace(const Shape& shape, const glm::vec3& origin, const glm::vec3& direction) {
    // Sphere tracing: a step as long as the distance to the surface cannot pass through it.
    const float beyond = glm::length(origin) + 2;
    for (float along = 0; along < beyond;) {
        const glm::vec3 point = origin + along * direction;
        const glm::vec3 outward = point - nearest_on_core(shape, point);
        const float gap = glm::length(outward) - shape.radius;
        if (gap < 1e-4F) return Hit{point, glm::normalize(outward)};
        along += gap;
    }
    return std::nullopt;
}

vitrine::Geometry rounded_cube(int steps) {
    vitrine::Geometry cube;
    // Rows climb from pole to pole, and the first and last close the bottom and top faces.
    const int rows = 2 * steps + 3;
    cube.add_sheet(4 * (steps + 1), rows, [&](int column, int row) {
        const QuarterPoint around(column, steps);
        const QuarterPoint up(glm::clamp(row - 1, 0, rows - 2), steps);
        const glm::vec2 corner = row == 0 || row == rows ? glm::vec2(0) : around.corner;
        const glm::vec2 level = up.normal.x * around.normal;
        return vitrine::Vertex{{corner.y, up.corner.y, corner.x}, {level.y, up.normal.y, level.x}};
    });
    return cube;
}

vitrine::Geometry torus(int steps) {
    vitrine::Geometry torus;
    const int sides = 4 * steps;
    const int rings = 3 * steps;
    for (const float half : {1.0F, -1.0F}) {
        torus.add_sheet(sides, rings, [&](int side, int ring) {
            glm::vec2 core = on_circle(2 * right_angle * (rings - ring) / rings);
            core.y *= ring % rings == 0 ? 0 : half;
            const glm::vec2 tube = on_circle(right_angle * (side % sides) / steps);
            return vitrine::Vertex{{core, 0}, {tube.x * core, half * tube.y}};
        });
    }
    return torus;
}

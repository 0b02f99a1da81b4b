#pragma once

// The mirrors. Each is everything within `radius` of a core: a smaller cube, a point or a circle.

#include <optional>
#include <vitrine/mesh.hpp>

struct Shape {
    bool torus;
    float radius;

    /// How far the core reaches, for a mirror of half-width 1.
    float core_size() const { return 1 - radius; }
};

struct Hit {
    glm::vec3 point;
    glm::vec3 normal;
};

/// Where a ray with a unit direction first meets the shape.
std::optional<Hit> trace(const Shape& shape, const glm::vec3& origin, const glm::vec3& direction);

// In these two a vertex's position is its place on a core of size 1, and the vertex shader moves
// it out along the normal. `steps` is the number of quads to a right angle.

/// Eight corners of a ball, joined by edges and faces. With no core they close up into a sphere.
vitrine::Geometry rounded_cube(int steps);

/// Around the z axis. Its triangles run from -x to +x: far to near, for an eye on that side.
vitrine::Geometry torus(int steps);

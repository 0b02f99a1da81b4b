#pragma once

// Triangles: as plain values, and in GL's memory.

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <numbers>
#include <vector>
#include <vitrine/objects.hpp>

namespace vitrine {

/// A vertex shader reads these as a_position, a_normal and a_uv, from "vitrine/mesh.glsl".
struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{};
    glm::vec2 uv{};
};

struct Geometry {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;  ///< three to a triangle, anticlockwise from its front

    /// Adds a sheet of quads, row by row, with corners from `Vertex corner(int column, int row)`.
    /// Seen from its front, columns go to the right and rows go up.
    template <class Corner>
    void add_sheet(int columns, int rows, const Corner& corner) {
        const auto stride = static_cast<std::uint32_t>(columns + 1);
        for (int row = 0; row <= rows; ++row) {
            for (int column = 0; column <= columns; ++column) {
                const auto at = static_cast<std::uint32_t>(vertices.size());
                vertices.push_back(corner(column, row));
                if (column == columns || row == rows) continue;
                const std::uint32_t above = at + stride;
                indices.insert(indices.end(), {at, at + 1, above + 1, at, above + 1, above});
            }
        }
    }
};

/// From -1 to 1 in x and y, facing +z.
inline Geometry square() {
    Geometry square;
    square.add_sheet(1, 1, [](int u, int v) {
        return Vertex{{2 * u - 1, 2 * v - 1, 0}, {0, 0, 1}, {u, v}};
    });
    return square;
}

/// From -1 to 1. Its faces are +x, -x, +y, -y, +z, -z: in a shader, face gl_VertexID / 4.
inline Geometry cube() {
    Geometry cube;
    for (int face = 0; face < 6; ++face) {
        const int axis = face / 2;
        const float side = face % 2 == 0 ? 1 : -1;
        cube.add_sheet(1, 1, [&](int u, int v) {
            Vertex corner{.uv = {u, v}};
            corner.normal[axis] = corner.position[axis] = side;
            corner.position[(axis + 1) % 3] = side * (2 * u - 1);
            corner.position[(axis + 2) % 3] = 2 * v - 1;
            return corner;
        });
    }
    return cube;
}

/// A polygonal ring for a vertex shader to size: every position lies on the unit circle, and
/// uv.y is 0 on the inner rim and 1 on the outer.
inline Geometry ring(int sides) {
    Geometry ring;
    ring.add_sheet(sides, 1, [sides](int side, int rim) {
        const double angle = -2 * std::numbers::pi * (side % sides) / sides;
        return Vertex{{std::cos(angle), std::sin(angle), 0}, {0, 0, 1}, {1.0 * side / sides, rim}};
    });
    return ring;
}

/// Geometry to draw with the current program.
class Mesh {
public:
    explicit Mesh(const Geometry& geometry)
        : index_count_(static_cast<GLsizei>(geometry.indices.size())) {
        glBindVertexArray(array_);
        fill(GL_ELEMENT_ARRAY_BUFFER, indices_, geometry.indices, GL_STATIC_DRAW);
        fill(GL_ARRAY_BUFFER, vertices_, geometry.vertices, GL_STATIC_DRAW);
        attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
        attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
        attribute(2, 2, sizeof(Vertex), offsetof(Vertex, uv));
    }

    /// A vertex shader tells the copies apart by gl_InstanceID.
    void draw(int copies = 1) const {
        glBindVertexArray(array_);
        glDrawElementsInstanced(GL_TRIANGLES, index_count_, GL_UNSIGNED_INT, nullptr, copies);
    }

    /// One copy for each instance, in order. An instance is a struct of floats, which the vertex
    /// shader reads as vec4 attributes from location 3 up.
    template <class Instance>
    void draw(const std::vector<Instance>& instances) const {
        constexpr std::size_t column = sizeof(glm::vec4);
        static_assert(sizeof(Instance) % column == 0, "pad an instance to whole vec4s");
        glBindVertexArray(array_);
        fill(GL_ARRAY_BUFFER, instances_, instances, GL_STREAM_DRAW);
        for (GLuint i = 0; i * column < sizeof(Instance); ++i) {
            attribute(3 + i, 4, sizeof(Instance), i * column);
            glVertexAttribDivisor(3 + i, 1);
        }
        draw(static_cast<int>(instances.size()));
    }

    /// Some of the triangles only. A cube has two to a face.
    void draw_triangles(int first, int count) const {
        glBindVertexArray(array_);
        glDrawElements(GL_TRIANGLES, 3 * count, GL_UNSIGNED_INT,
                       reinterpret_cast<const void*>(3 * sizeof(std::uint32_t) * first));
    }

private:
    template <class T>
    static void fill(GLenum target, GLuint buffer, const std::vector<T>& items, GLenum usage) {
        glBindBuffer(target, buffer);
        glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(T)), items.data(),
                     usage);
    }

    static void attribute(GLuint location, GLint floats, GLsizei stride, std::size_t offset) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride,
                              reinterpret_cast<const void*>(offset));
    }

    VertexArray array_;
    Buffer vertices_;
    Buffer indices_;
    Buffer instances_;
    GLsizei index_count_;
};

}  // namespace vitrine

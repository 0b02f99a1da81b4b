#pragma once

// Where the cubes are. Plain values, with no GL.

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <vector>

/// In the order of the instance attributes in cube.vert.
struct Cube {
    glm::vec3 center;
    float half_width;
    glm::vec4 turn;  ///< a quaternion as x, y, z, w
    float number;    ///< from 1
    float layer;     ///< 0 in the middle of the swarm, 1 on its outside
    float swell;     ///< 1 on the crest of the passing wave, 0 in its trough
    float radius;    ///< of a ball that holds the cube and touches no other cube's
};

/// One cube at the origin and the rest in shells around it. They move with `phase`, which repeats
/// after 2 pi; `wave`, from 0 to 1, says how much.
std::vector<Cube> swarm(int count, float phase, float wave);

/// The order in which no cube hides one that comes after it.
void sort_far_to_near(std::vector<Cube>& cubes, const glm::vec3& eye);

/// Those that a ray with a unit direction may hit.
std::vector<Cube> near_ray(std::vector<Cube> cubes, const glm::vec3& eye, const glm::vec3& ray);

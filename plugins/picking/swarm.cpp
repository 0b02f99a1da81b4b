#include "swarm.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <numbers>

namespace {

constexpr float sqrt3 = std::numbers::sqrt3_v<float>;
constexpr double golden_angle = 2 * std::numbers::pi * (2 - std::numbers::phi);

/// Shell k lies k steps from the middle, and has room for 9 k^2 cubes that are a step apart.
int room_within(int shells) {
    return 9 * shells * (shells + 1) * (2 * shells + 1) / 6;
}

/// Takes +z to place `index` of `count` that are spread evenly over a sphere, as a Fibonacci
/// lattice has them, and keeps x level.
glm::quat facing(int index, int count) {
    const float latitude = std::asin(1 - (2.0F * index + 1) / count);
    const auto longitude =
        static_cast<float>(std::fmod(index * golden_angle, 2 * std::numbers::pi));
    return glm::angleAxis(longitude, glm::vec3(0, 1, 0)) *
           glm::angleAxis(-latitude, glm::vec3(1, 0, 0));
}

/// Whole multiples of the phase only, so that nothing jumps when it wraps.
float swell_at(const glm::vec3& direction, float phase) {
    const float tide = glm::dot(direction, glm::vec3(2.2, 3.4, 0.8));
    return 0.5F + 0.5F * std::sin(tide + std::sin(3 * direction.z + 2 * phase) - 5 * phase);
}

}  // namespace

std::vector<Cube> swarm(int count, float phase, float wave) {
    int shells = 0;
    while (1 + room_within(shells) < count) {
        ++shells;
    }
    // At any count the swarm fills the ball that holds a lone cube of half-width 1.
    const float step = sqrt3 / (shells + 0.5F);
    const float radius = step / 2;
    const float half_width = radius / sqrt3;

    std::vector<Cube> cubes{
        {{0, 0, 0}, half_width, {0, 0, 0, 1}, 1, shells ? 0.0F : 1.0F, 1, radius}};
    cubes.reserve(count);
    for (int shell = 1; shell <= shells; ++shell) {
        const int placed = static_cast<int>(cubes.size());
        const int here = 1 + (count - 1) * room_within(shell) / room_within(shells) - placed;
        for (int index = 0; index < here; ++index) {
            const glm::quat outward = facing(index, here);
            const glm::vec3 direction = outward * glm::vec3(0, 0, 1);
            const float swell = swell_at(direction, phase);
            const float ebb = wave * (1 - swell) * (1 - swell);
            const glm::quat turn = outward * glm::angleAxis(2 * ebb, glm::vec3(0.6, 0.8, 0));
            cubes.push_back({.center = direction * (step * shell),
                             .half_width = half_width * (1 - 0.6F * ebb),
                             .turn = {turn.x, turn.y, turn.z, turn.w},
                             .number = static_cast<float>(cubes.size() + 1),
                             .layer = static_cast<float>(shell) / shells,
                             .swell = swell,
                             .radius = radius});
        }
    }
    return cubes;
}

void sort_far_to_near(std::vector<Cube>& cubes, const glm::vec3& eye) {
    // Exact, because the cubes keep to equal balls that do not overlap.
    std::ranges::sort(cubes, std::ranges::greater{}, [&](const Cube& cube) {
        return glm::dot(cube.center - eye, cube.center - eye);
    });
}

std::vector<Cube> near_ray(std::vector<Cube> cubes, const glm::vec3& eye, const glm::vec3& ray) {
    // A tenth more than the radius allows for corners being rounded to the pixel grid.
    std::erase_if(cubes, [&](const Cube& cube) {
        return glm::length(glm::cross(cube.center - eye, ray)) > 1.1F * cube.radius;
    });
    return cubes;
}

#include "velocity.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <random>

#include "catch.hpp"

using fluid::Velocity;

namespace {

/// The most that any cell gains or loses through its four sides.
float greatest_divergence(const Velocity& velocity) {
    float greatest = 0;
    for (int y = 0; y < velocity.cells().y; ++y) {
        for (int x = 0; x < velocity.cells().x; ++x) {
            const float out = velocity.across()[y][x + 1] - velocity.across()[y][x] +
                              velocity.up()[y + 1][x] - velocity.up()[y][x];
            greatest = std::max(greatest, std::abs(out));
        }
    }
    return greatest;
}

float top_speed(const Velocity& velocity) {
    float top = 0;
    for (const glm::vec2 each : velocity.at_centres()) {
        REQUIRE(std::isfinite(each.x + each.y));
        top = std::max(top, glm::length(each));
    }
    return top;
}

}  // namespace

TEST_CASE(
    "however the fluid is stirred, a step leaves it free of divergence and inside its walls") {
    const glm::ivec2 cells =
        GENERATE(glm::ivec2(113, 64), glm::ivec2(64, 113), glm::ivec2(341, 64));
    Velocity velocity(cells);
    std::mt19937 random(cells.x);
    std::uniform_real_distribution<float> chance;
    for (int step = 0; step < 12; ++step) {
        const glm::vec2 place = glm::vec2(chance(random), chance(random)) * glm::vec2(cells);
        const float heading = 6.28F * chance(random);
        velocity.drag(place, 8, 100.0F * glm::vec2(std::cos(heading), std::sin(heading)), 1);
        REQUIRE(greatest_divergence(velocity) > 5);
        velocity.step(1 / 30.0F, 3, 0.2F);
        REQUIRE(top_speed(velocity) > 10);
        REQUIRE(greatest_divergence(velocity) < 1e-4 * top_speed(velocity));
    }
    for (int y = 0; y < cells.y; ++y) {
        REQUIRE((velocity.across()[y][0] == 0 && velocity.across()[y][cells.x] == 0));
    }
    for (int x = 0; x < cells.x; ++x) {
        REQUIRE((velocity.up()[0][x] == 0 && velocity.up()[cells.y][x] == 0));
    }
}

TEST_CASE("a round push keeps half its speed in the middle, as in an endless ideal fluid") {
    Velocity velocity({128, 128});
    velocity.drag({64, 64}, 8, {10, 0}, 1);
    velocity.step(0, 0, 0);
    CHECK(velocity.across()[64][64] == Approx(5).epsilon(0.03));
}

TEST_CASE("a step of any length stays stable") {
    Velocity velocity({64, 64});
    velocity.drag({20, 30}, 10, {500, 200}, 1);
    for (int step = 0; step < 20; ++step) {
        velocity.step(10, 6, 0);
    }
    CHECK(top_speed(velocity) < 540);
}

#include <vitrine/effect.hpp>

#include "catch.hpp"
#include "loaders/glsl.hpp"
#include "render/display/display.hpp"
#include "render/gl_state.hpp"

namespace vitrine {
namespace {

constexpr int target_side = 32;

/// The triangle under the line from the top left corner to a third of the way up the right side.
void draw_wedge(float depth, float red) {
    Program program(compile_program(
        {.files = {{"v", "v",
                    "uniform float u_z; void main() { gl_Position = vec4(gl_VertexID == 1 ? 2 : -1,"
                    " gl_VertexID == 2 ? 1 : -1, u_z, 1); }"},
                   {"f", "f", "uniform float u_red; out vec4 c; void main() { c = vec4(u_red); }"}},
         .vertex = "v",
         .fragment = "f"}));
    program.use().set("u_z", depth).set("u_red", red);
    const VertexArray no_attributes;
    glBindVertexArray(no_attributes);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

std::vector<std::uint8_t> reds_of(const Target& target) {
    std::vector<std::uint8_t> reds(std::size_t{target_side} * target_side);
    target.resolve();
    glBindTexture(GL_TEXTURE_2D, target.texture());
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RED, GL_UNSIGNED_BYTE, reds.data());
    return reds;
}

TEST_CASE("a target with depth keeps the nearer surface, until it is cleared") {
    const auto display = open_headless();
    reset_gl_state();
    Target target({.depth = true, .samples = GENERATE(1, 4)});
    target.resize({3, 3});
    target.resize({target_side, target_side});
    glEnable(GL_DEPTH_TEST);
    draw_wedge(-0.5, 0.2);
    draw_wedge(0.5, 1);
    CHECK(reds_of(target)[0] == 51);
    target.clear();
    draw_wedge(0.5, 1);
    CHECK(reds_of(target)[0] == 255);
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("samples give an edge its true share of a pixel, however many are asked for") {
    const auto display = open_headless();
    reset_gl_state();
    const int samples = GENERATE(1, 4, 1000);
    Target target({.samples = samples});
    target.resize({target_side, target_side});
    draw_wedge(0, 1);
    double area = 0;
    int partly_covered = 0;
    for (const std::uint8_t red : reds_of(target)) {
        area += red / 255.0 / (target_side * target_side);
        partly_covered += red % 255 != 0;
    }
    CHECK(std::abs(area - 2.0 / 3) < 0.005);
    CHECK((samples > 1 ? partly_covered >= target_side : partly_covered == 0));
    CHECK(glGetError() == GL_NO_ERROR);
}

TEST_CASE("a rate's step follows its integral, but not through a leap") {
    Rate rate("speed", {.min = -4, .max = 2});
    const auto step = [&](double value, double integral, double seconds) {
        rate.current.number[0] = value;
        rate.current.integral = integral;
        rate.advance(seconds);
        return rate.step();
    };
    constexpr double months = 1e7;
    CHECK(step(2, months, 0) == 0);
    CHECK(step(2, months + 0.25, 0.25) == 0.25);
    CHECK(step(-4, months - 0.75, 0.25) == -1);
    CHECK(step(-4, months - 0.75, 0) == 0);
    CHECK(step(2, 5, 0.25) == 0.5);
    CHECK(step(0, 5.125, 0.25) == 0.125);
}

}  // namespace
}  // namespace vitrine

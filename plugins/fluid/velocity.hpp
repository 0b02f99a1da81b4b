#pragma once

#include <vector>

#include "field.hpp"
#include "pressure.hpp"

namespace fluid {

/// An incompressible fluid in a closed box, by Stam's "Stable Fluids" on a staggered grid.
/// Lengths are in cells, from the bottom left corner.
class Velocity {
public:
    explicit Velocity(glm::ivec2 cells);

    /// Brings the fluid about `place` a `share` of the way to `velocity`. Call `step` afterwards.
    void drag(glm::vec2 place, float radius, glm::vec2 velocity, float share);

    /// `swirl` gives small eddies back the spin that the grid takes from them. `friction` is the
    /// share of its speed that the fluid loses in a second.
    void step(float seconds, float swirl, float friction);

    glm::ivec2 cells() const { return scratch_.size(); }
    /// The flow through each cell's left side, and through its bottom. Each has one more for the
    /// far wall.
    const Field& across() const { return across_; }
    const Field& up() const { return up_; }
    /// The velocity in the middle of each cell, row by row.
    std::vector<glm::vec2> at_centres() const;

private:
    void confine_vorticity(float amount);
    void advect(float seconds, float kept);
    void project();

    Field across_, up_;
    Field next_across_, next_up_;
    Field scratch_;
    PressureSolver pressure_;
};

}  // namespace fluid

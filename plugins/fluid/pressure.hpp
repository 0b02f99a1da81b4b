#pragma once

#include "field.hpp"

namespace fluid {

/// Solves Poisson's equation in a closed box, exactly but for rounding: a cosine transform along y
/// leaves one tridiagonal system along x for each frequency.
class PressureSolver {
public:
    explicit PressureSolver(glm::ivec2 cells);

    /// Replaces a divergence, whose sum must be 0, with the pressure whose Laplacian it is.
    void solve(Field& field);

private:
    Field cosines_;  ///< by frequency and row, orthonormal
    Field pivots_;   ///< their reciprocals, by frequency and column
    Field spectrum_;
};

}  // namespace fluid

#include "pressure.hpp"

#include <cmath>
#include <numbers>

namespace fluid {
namespace {

/// Makes each row of `to` a weighted sum of the rows of `from`.
template <class Weight>
void mix_rows(const Field& from, Field& to, const Weight& weight) {
    const glm::ivec2 size = from.size();
    for (int out = 0; out < size.y; ++out) {
        float* sum = to[out];
        std::fill_n(sum, size.x, 0.0F);
        for (int in = 0; in < size.y; ++in) {
            const float share = weight(out, in);
            const float* row = from[in];
            for (int x = 0; x < size.x; ++x) {
                sum[x] += share * row[x];
            }
        }
    }
}

}  // namespace

PressureSolver::PressureSolver(glm::ivec2 cells)
    : cosines_({cells.y, cells.y}), pivots_(cells), spectrum_(cells) {
    for (int k = 0; k < cells.y; ++k) {
        const double frequency = std::numbers::pi * k / cells.y;
        for (int y = 0; y < cells.y; ++y) {
            cosines_[k][y] =
                std::sqrt((k == 0 ? 1.0 : 2.0) / cells.y) * std::cos(frequency * (y + 0.5));
        }
        double reciprocal = 0;
        for (int x = 0; x < cells.x; ++x) {
            // A pressure is known only up to a constant, so the mean of the first column is made 0.
            const bool by_wall = (x == 0 && k > 0) || x == cells.x - 1;
            reciprocal = 1 / ((by_wall ? 3 : 4) - 2 * std::cos(frequency) - reciprocal);
            pivots_[k][x] = reciprocal;
        }
    }
}

void PressureSolver::solve(Field& field) {
    const glm::ivec2 size = field.size();
    mix_rows(field, spectrum_, [&](int k, int y) { return -cosines_[k][y]; });
    for (int k = 0; k < size.y; ++k) {
        float* row = spectrum_[k];
        const float* pivot = pivots_[k];
        row[0] *= pivot[0];
        for (int x = 1; x < size.x; ++x) {
            row[x] = (row[x] + row[x - 1]) * pivot[x];
        }
        for (int x = size.x - 2; x >= 0; --x) {
            row[x] += pivot[x] * row[x + 1];
        }
    }
    mix_rows(spectrum_, field, [&](int y, int k) { return cosines_[k][y]; });
}

}  // namespace fluid

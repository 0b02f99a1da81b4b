#pragma once

#include <algorithm>
#include <glm/vec2.hpp>
#include <vector>

namespace fluid {

/// Numbers on a grid of at least 2 by 2, row by row from the bottom.
class Field {
public:
    explicit Field(glm::ivec2 size) : size_(size), values_(static_cast<size_t>(size.x) * size.y) {}

    glm::ivec2 size() const { return size_; }
    float* operator[](int y) { return &values_[static_cast<size_t>(y) * size_.x]; }
    const float* operator[](int y) const { return &values_[static_cast<size_t>(y) * size_.x]; }

    /// Between the points it blends them, and outside it gives the nearest edge.
    float at(float x, float y) const {
        x = std::clamp(x, 0.0F, static_cast<float>(size_.x) - 1.001F);
        y = std::clamp(y, 0.0F, static_cast<float>(size_.y) - 1.001F);
        const int column = static_cast<int>(x);
        const int row = static_cast<int>(y);
        const float* low = (*this)[row] + column;
        const float* high = low + size_.x;
        const float below = low[0] + (low[1] - low[0]) * (x - static_cast<float>(column));
        const float above = high[0] + (high[1] - high[0]) * (x - static_cast<float>(column));
        return below + (above - below) * (y - static_cast<float>(row));
    }

private:
    glm::ivec2 size_;
    std::vector<float> values_;
};

}  // namespace fluid

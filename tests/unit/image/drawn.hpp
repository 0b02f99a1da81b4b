#pragma once

// Pictures whose every pixel follows from a formula.

#include <cmath>

#include "catch.hpp"
#include "image/picture.hpp"

namespace vitrine {

using Bytes = std::vector<std::uint8_t>;
using Vector = std::array<double, 3>;

template <typename Color>
inline Picture drawn(int width, int height, const Color& color) {
    Picture picture = blank_picture(width, height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Vector rgb = color(x, y);
            std::ranges::transform(rgb, picture.at(x, y), [](double v) { return std::lround(v); });
            picture.at(x, y)[3] = 255;
        }
    }
    return picture;
}

inline Picture greys(int width, const std::vector<double>& values) {
    return drawn(width, static_cast<int>(values.size()) / width, [&](int x, int y) {
        return Vector{values[y * width + x], values[y * width + x], values[y * width + x]};
    });
}

inline int largest_difference(const Picture& one, const Picture& other) {
    REQUIRE(one.pixels.size() == other.pixels.size());
    int largest = 0;
    for (std::size_t i = 0; i < one.pixels.size(); ++i) {
        largest = std::max(largest, std::abs(one.pixels[i] - other.pixels[i]));
    }
    return largest;
}

/// A scene whose colour tells the direction, so that no turn or mirroring goes unseen.
inline Vector compass(double x, double y, double z) {
    const double length = std::hypot(x, y, z);
    return {128 + 120 * x / length, 128 + 120 * y / length, 128 + 120 * z / length};
}

constexpr int side = 24;

inline double across(int pixel) {
    return (2.0 * pixel + 1) / side - 1;
}

/// What a camera sees that looks right, left, up, down, ahead (-z) and back.
inline std::array<Picture, 6> compass_views() {
    std::array<Picture, 6> views;
    for (int face = 0; face < 6; ++face) {
        views[face] = drawn(side, side, [face](int x, int y) {
            const double u = across(x), v = across(y);
            return std::array{compass(1, v, u),   compass(-1, v, -u), compass(u, 1, v),
                              compass(u, -1, -v), compass(u, v, -1),  compass(-u, v, 1)}[face];
        });
    }
    return views;
}

}  // namespace vitrine

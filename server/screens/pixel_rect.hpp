#pragma once

#include <algorithm>

#include "image/picture.hpp"

namespace vitrine {

/// Whole pixels of a picture, counted from its bottom left as GL does.
struct PixelRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    static PixelRect all_of(PictureSize size) { return {0, 0, size.width, size.height}; }
    static PixelRect between(int left, int bottom, int right, int top) {
        return {left, bottom, std::max(0, right - left), std::max(0, top - bottom)};
    }

    int right() const { return x + width; }
    int top() const { return y + height; }
    PictureSize size() const { return {width, height}; }
    bool empty() const { return width <= 0 || height <= 0; }

    PixelRect moved(int by_x, int by_y) const { return {x + by_x, y + by_y, width, height}; }
    PixelRect within(const PixelRect& other) const {
        return between(std::max(x, other.x), std::max(y, other.y), std::min(right(), other.right()),
                       std::min(top(), other.top()));
    }
    /// Grown to start on even pixels. A shader's derivatives come from blocks of 2 by 2, which are
    /// then the same in a part of a picture as in the whole.
    PixelRect from_even() const { return between(x & ~1, y & ~1, right(), top()); }

    bool operator==(const PixelRect&) const = default;
};

}  // namespace vitrine

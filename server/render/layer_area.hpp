#pragma once

#include <array>

#include "image/picture.hpp"
#include "show/layer_place.hpp"

namespace vitrine {

/// A layer's place in a canvas's pixels, counted from the bottom left as GL does. One that is not
/// turned lies on whole pixels, so that text and pictures stay sharp.
struct LayerArea {
    /// Takes a pixel's place from one picture to the other: a 3x2 matrix, column by column.
    using Mapping = std::array<float, 6>;

    LayerArea(const Properties& properties, PictureSize canvas);

    /// The layer's own picture.
    PictureSize size;
    /// The pixels of the canvas that it can touch, as x, y, width and height.
    std::array<int, 4> bounds{};
    Mapping to_layer{};
    Mapping to_canvas{};
    /// Each of its pixels is one of the canvas.
    bool aligned = false;
    /// And they are all of those.
    bool whole = false;

    bool on_canvas() const { return bounds[2] > 0 && bounds[3] > 0; }
};

}  // namespace vitrine

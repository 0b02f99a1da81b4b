#pragma once

#include <array>

#include "screens/pixel_rect.hpp"
#include "show/layer_place.hpp"

namespace vitrine {

/// A layer's place in the part of a canvas that is drawn, in pixels from the bottom left as GL
/// counts. One that is not turned lies on whole pixels, so that text and pictures stay sharp.
struct LayerArea {
    /// Takes a pixel's place from one picture to the other: a 3x2 matrix, column by column.
    using Mapping = std::array<float, 6>;

    LayerArea(const Properties& properties, PictureSize canvas)
        : LayerArea(properties, canvas, PixelRect::all_of(canvas)) {}
    LayerArea(const Properties& properties, PictureSize canvas, const PixelRect& part);

    /// The layer's own picture, and the rectangle of it that must be drawn.
    PictureSize size;
    PixelRect drawn;
    /// The pixels of the part that it can touch.
    PixelRect bounds;
    /// Between the part and what is drawn of the layer.
    Mapping to_layer{};
    Mapping to_canvas{};
    /// Each of its pixels is one of the canvas.
    bool aligned = false;
    /// And those that are drawn are all of the part's.
    bool whole = false;

    bool on_canvas() const { return !bounds.empty(); }
    bool operator==(const LayerArea&) const = default;
};

}  // namespace vitrine

#pragma once

#include <array>

#include "show/properties.hpp"

namespace vitrine {

/// Where a layer lies on a canvas. Both are measured from 0 to 1 from their own top left, and the
/// angle is clockwise as it is seen, whatever the canvas's shape.
class LayerPlace {
public:
    using Point = std::array<double, 2>;

    /// `aspect` is the canvas's width over its height.
    LayerPlace(const Properties& properties, double aspect);

    Point to_layer(Point on_canvas) const;
    Point to_canvas(Point on_layer) const;
    bool contains(Point on_canvas) const;

private:
    Point centre_;
    Point size_;
    double aspect_;
    double cosine_;
    double sine_;
};

}  // namespace vitrine

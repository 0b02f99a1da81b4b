#include "show/layer_place.hpp"

#include <cmath>
#include <numbers>

namespace vitrine {

LayerPlace::LayerPlace(const Properties& properties, double aspect) : aspect_(aspect) {
    const auto& rect = std::get<Numbers>(properties[Property::Rect]);
    centre_ = {rect[0] + rect[2] / 2, rect[1] + rect[3] / 2};
    size_ = {rect[2], rect[3]};
    const double radians = properties.number(Property::Angle) * std::numbers::pi / 180;
    cosine_ = std::cos(radians);
    sine_ = std::sin(radians);
}

LayerPlace::Point LayerPlace::to_layer(Point on_canvas) const {
    // Unturned, this is exact for a layer that fills the canvas.
    if (sine_ == 0 && cosine_ == 1) {
        return {(on_canvas[0] - (centre_[0] - size_[0] / 2)) / size_[0],
                (on_canvas[1] - (centre_[1] - size_[1] / 2)) / size_[1]};
    }
    const double x = (on_canvas[0] - centre_[0]) * aspect_;
    const double y = on_canvas[1] - centre_[1];
    return {0.5 + (cosine_ * x + sine_ * y) / aspect_ / size_[0],
            0.5 + (cosine_ * y - sine_ * x) / size_[1]};
}

LayerPlace::Point LayerPlace::to_canvas(Point on_layer) const {
    const double x = (on_layer[0] - 0.5) * size_[0] * aspect_;
    const double y = (on_layer[1] - 0.5) * size_[1];
    return {centre_[0] + (cosine_ * x - sine_ * y) / aspect_, centre_[1] + sine_ * x + cosine_ * y};
}

bool LayerPlace::contains(Point on_canvas) const {
    constexpr double half = 0.5 + 1e-9;
    const auto [x, y] = to_layer(on_canvas);
    return std::abs(x - 0.5) <= half && std::abs(y - 0.5) <= half;
}

}  // namespace vitrine

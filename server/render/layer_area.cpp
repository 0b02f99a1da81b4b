#include "render/layer_area.hpp"

#include <algorithm>
#include <cmath>

#include "link/shared_memory.hpp"

namespace vitrine {
namespace {

/// `map` is affine, and works from the top left in shares of each picture.
template <class Map>
LayerArea::Mapping pixel_mapping(PictureSize from, PictureSize to, const Map& map) {
    const auto at = [&](double x, double y) {
        const auto [u, v] = map(LayerPlace::Point{x / from.width, 1 - y / from.height});
        return LayerPlace::Point{u * to.width, (1 - v) * to.height};
    };
    const auto [origin, right, up] = std::array{at(0, 0), at(1, 0), at(0, 1)};
    const std::array exact{right[0] - origin[0],
                           right[1] - origin[1],
                           up[0] - origin[0],
                           up[1] - origin[1],
                           origin[0],
                           origin[1]};
    LayerArea::Mapping mapping{};
    std::ranges::transform(exact, mapping.begin(),
                           [](double number) { return static_cast<float>(number); });
    return mapping;
}

}  // namespace

LayerArea::LayerArea(const Properties& properties, PictureSize canvas) {
    Properties snapped = properties;
    auto& rect = std::get<Numbers>(snapped[Property::Rect]);
    const std::array<double, 2> sides{1.0 * canvas.width, 1.0 * canvas.height};
    std::array<int, 2> pixels{};
    for (std::size_t axis = 0; axis < 2; ++axis) {
        // Rounding the size, and not the far edge, keeps it the same while the layer moves.
        pixels[axis] = std::max(1, static_cast<int>(std::lround(rect[axis + 2] * sides[axis])));
        rect[axis] = std::round(rect[axis] * sides[axis]) / sides[axis];
        rect[axis + 2] = pixels[axis] / sides[axis];
    }
    const double excess = std::max(1.0, 1.0 * std::ranges::max(pixels) / max_output_side);
    size = {std::max(1, static_cast<int>(pixels[0] / excess)),
            std::max(1, static_cast<int>(pixels[1] / excess))};
    aligned = excess == 1 && std::fmod(properties.number(Property::Angle), 360) == 0;
    whole = aligned && rect == Numbers{0, 0, 1, 1};

    const LayerPlace place(snapped, sides[0] / sides[1]);
    to_layer = pixel_mapping(canvas, size, [&](auto point) { return place.to_layer(point); });
    to_canvas = pixel_mapping(size, canvas, [&](auto point) { return place.to_canvas(point); });
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const auto corner = [&](double u, double v) {
            const double share = place.to_canvas({u, v})[axis];
            return (axis == 0 ? share : 1 - share) * sides[axis];
        };
        const auto [low, high] =
            std::minmax({corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)});
        // A turned layer's soft edge reaches half a pixel further.
        const double margin = aligned ? 0 : 1;
        const auto within = [&](double at) {
            return static_cast<int>(std::clamp(std::round(at), 0.0, sides[axis]));
        };
        bounds[axis] = within(low - margin);
        bounds[axis + 2] = within(high + margin) - bounds[axis];
    }
}

}  // namespace vitrine

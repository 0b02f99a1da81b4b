#include "render/layer_area.hpp"

#include <algorithm>
#include <cmath>

#include "link/shared_memory.hpp"

namespace vitrine {
namespace {

/// `map` is affine, and works from the top left in shares of each picture. The result works
/// between a rectangle of each.
template <class Map>
LayerArea::Mapping pixel_mapping(PictureSize from, const PixelRect& from_part, PictureSize to,
                                 const PixelRect& to_part, const Map& map) {
    const auto at = [&](double x, double y) {
        const auto [u, v] = map(
            LayerPlace::Point{(x + from_part.x) / from.width, 1 - (y + from_part.y) / from.height});
        return LayerPlace::Point{u * to.width - to_part.x, (1 - v) * to.height - to_part.y};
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

LayerArea::LayerArea(const Properties& properties, PictureSize canvas, const PixelRect& part) {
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
    const int longest = std::max({max_output_side, canvas.width, canvas.height});
    const double excess = std::max(1.0, 1.0 * std::ranges::max(pixels) / longest);
    size = {std::max(1, static_cast<int>(pixels[0] / excess)),
            std::max(1, static_cast<int>(pixels[1] / excess))};
    aligned = excess == 1 && std::fmod(properties.number(Property::Angle), 360) == 0;

    const LayerPlace place(snapped, sides[0] / sides[1]);
    std::array<int, 2> from{};
    std::array<int, 2> to{};
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const auto corner = [&](double u, double v) {
            const double share = place.to_canvas({u, v})[axis];
            return (axis == 0 ? share : 1 - share) * sides[axis];
        };
        const auto [low, high] =
            std::minmax({corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)});
        // A turned layer's soft edge reaches half a pixel further.
        const double margin = aligned ? 0 : 1;
        from[axis] = static_cast<int>(std::lround(low - margin));
        to[axis] = static_cast<int>(std::lround(high + margin));
    }
    const PixelRect on_canvas = PixelRect::between(from[0], from[1], to[0], to[1]);
    const PixelRect in_part = on_canvas.within(part);
    bounds = in_part.moved(-part.x, -part.y);
    drawn = aligned && part.size() != canvas ? in_part.moved(-from[0], -from[1]).from_even()
                                             : PixelRect::all_of(size);
    whole = aligned && on_canvas == PixelRect::all_of(canvas) && drawn == part;

    to_layer =
        pixel_mapping(canvas, part, size, drawn, [&](auto at) { return place.to_layer(at); });
    to_canvas =
        pixel_mapping(size, drawn, canvas, part, [&](auto at) { return place.to_canvas(at); });
}

}  // namespace vitrine

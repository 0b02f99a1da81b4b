#include "screens/geometry.hpp"

#include <cmath>
#include <glm/gtc/type_ptr.hpp>
#include <glm/matrix.hpp>

namespace vitrine {
namespace {

/// As large as fits, in the middle.
PixelRect fitted(PictureSize shape, PictureSize window) {
    const double scale =
        std::min(1.0 * window.width / shape.width, 1.0 * window.height / shape.height);
    const auto scaled = [scale](int side) {
        return std::max(1, static_cast<int>(std::lround(side * scale)));
    };
    const PictureSize size{scaled(shape.width), scaled(shape.height)};
    return {(window.width - size.width) / 2, (window.height - size.height) / 2, size.width,
            size.height};
}

PixelRect area_in(const ScreenSettings& screen, PictureSize canvas, PictureSize window) {
    if (screen.size) return fitted(*screen.size, window);
    if (screen.corners || screen.region != whole_region) return PixelRect::all_of(window);
    return fitted(turned(canvas, screen.rotate), window);
}

/// The homography that takes the unit square to these corners. Three of them, each with a weight
/// such that they add up to the fourth, fix it.
glm::dmat3 from_square(const ScreenCorners& corners) {
    const auto lifted = [&](std::size_t i) { return glm::dvec3(corners[i][0], corners[i][1], 1); };
    const glm::dvec3 weights =
        glm::inverse(glm::dmat3(-lifted(0), lifted(1), lifted(3))) * lifted(2);
    const glm::dvec3 origin = weights.x * lifted(0);
    return {weights.y * lifted(1) - origin, weights.z * lifted(3) - origin, origin};
}

ScreenGeometry::Map map_of(const glm::dmat3& matrix) {
    ScreenGeometry::Map map{};
    std::copy_n(glm::value_ptr(matrix), map.size(), map.begin());
    return map;
}

}  // namespace

PixelRect region_pixels(const ScreenRegion& region, PictureSize canvas) {
    const auto span = [](double start, double length, int side) {
        const int from = std::min(static_cast<int>(std::lround(start * side)), side - 1);
        const auto to = static_cast<int>(std::lround((start + length) * side));
        return std::pair(from, std::clamp(to, from + 1, side));
    };
    const auto [left, right] = span(region[0], region[2], canvas.width);
    const auto [top, bottom] = span(region[1], region[3], canvas.height);
    return PixelRect::between(left, canvas.height - bottom, right, canvas.height - top);
}

PixelRect covered_part(const ScreenLayout& layout, PictureSize canvas) {
    if (layout.whole) return PixelRect::all_of(canvas);
    // A screen that scales its region reads a little past the edges.
    constexpr int margin = 2;
    PixelRect all = region_pixels(layout.screens.front().region, canvas);
    for (const ScreenSettings& screen : layout.screens) {
        const PixelRect one = region_pixels(screen.region, canvas);
        all = PixelRect::between(std::min(all.x, one.x - margin), std::min(all.y, one.y - margin),
                                 std::max(all.right(), one.right() + margin),
                                 std::max(all.top(), one.top() + margin));
    }
    return all.within(PixelRect::all_of(canvas)).from_even();
}

PictureSize canvas_for(const ScreenSettings& screen, PictureSize pixels) {
    const PictureSize upright = turned(screen.size.value_or(pixels), screen.rotate);
    return {static_cast<int>(std::lround(upright.width / screen.region[2])),
            static_cast<int>(std::lround(upright.height / screen.region[3]))};
}

ScreenGeometry::ScreenGeometry(const ScreenSettings& screen, PictureSize canvas_size,
                               PictureSize window_size)
    : canvas(canvas_size),
      window(window_size),
      region(region_pixels(screen.region, canvas)),
      area(area_in(screen, canvas, window)) {
    const glm::dmat3 quarter_back({0, -1, 0}, {1, 0, 0}, {0, 1, 1});
    glm::dmat3 upright(1);
    for (int turn = 0; turn < screen.rotate; turn += 90) {
        upright = quarter_back * upright;
    }
    to_upright = map_of(upright);
    to_region =
        map_of(screen.corners ? glm::inverse(from_square(*screen.corners)) * upright : upright);
}

std::optional<ScreenPoint> ScreenGeometry::canvas_point(double x, double y) const {
    const glm::dvec3 at =
        glm::make_mat3(to_region.data()) *
        glm::dvec3((x - area.x) / area.width, (y - (window.height - area.top())) / area.height, 1);
    if (at.z < 1e-9) return std::nullopt;
    return ScreenPoint{
        (region.x + at.x / at.z * region.width) / canvas.width,
        (canvas.height - region.top() + at.y / at.z * region.height) / canvas.height};
}

}  // namespace vitrine

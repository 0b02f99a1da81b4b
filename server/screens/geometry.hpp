#pragma once

// Which pixels of the canvas a screen shows, and where.

#include "screens/layout.hpp"
#include "screens/pixel_rect.hpp"

namespace vitrine {

inline PictureSize turned(PictureSize size, int degrees) {
    return degrees % 180 == 0 ? size : PictureSize{size.height, size.width};
}

/// A region lies on whole pixels, so that neighbours meet exactly and a plain one is copied.
PixelRect region_pixels(const ScreenRegion& region, PictureSize canvas);
/// A rectangle of the canvas with all that the screens read.
PixelRect covered_part(const ScreenLayout& layout, PictureSize canvas);
/// The canvas on which a screen of this many pixels shows one for one.
PictureSize canvas_for(const ScreenSettings& screen, PictureSize pixels);

/// One screen in a window, or in a picture that stands for one.
struct ScreenGeometry {
    /// A projective map of the plane: a 3x3 matrix, column by column.
    using Map = std::array<double, 9>;

    ScreenGeometry(const ScreenSettings& screen, PictureSize canvas, PictureSize window);

    /// What a place in the window shows, from the top left in pixels, as a place on the canvas.
    /// Nothing past the horizon of a strong perspective.
    std::optional<ScreenPoint> canvas_point(double x, double y) const;

    PictureSize canvas;
    PictureSize window;
    PixelRect region;
    /// Of the window; the rest is black bars.
    PixelRect area;
    /// From a place in that area to one on the upright screen, and to one in the region. Within the
    /// region the third coordinate is positive.
    Map to_upright{};
    Map to_region{};
};

}  // namespace vitrine

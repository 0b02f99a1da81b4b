#pragma once

// How the canvas is shared out among screens. It belongs to the room, and is no part of the Show.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "image/picture.hpp"

namespace vitrine {

inline constexpr std::size_t max_screens = 16;
/// Whatever a GPU allows, these keep each of a canvas's pictures to 256 MiB.
inline constexpr int max_canvas_side = 16384;
inline constexpr int max_canvas_pixels = 8192 * 8192;

/// From 0 to 1, from the top left.
using ScreenPoint = std::array<double, 2>;
/// Top left, top right, bottom right and bottom left.
using ScreenCorners = std::array<ScreenPoint, 4>;
/// x, y, width and height, in shares of the canvas from its top left.
using ScreenRegion = std::array<double, 4>;

inline constexpr ScreenCorners square_corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
inline constexpr ScreenRegion whole_region{0, 0, 1, 1};

struct EdgeBlend {
    /// Of the region, at its left, right, top and bottom.
    std::array<double, 4> shares{};
    double gamma = 2.2;

    bool any() const { return shares != std::array<double, 4>{}; }
    bool operator==(const EdgeBlend&) const = default;
};

struct ScreenSettings {
    std::string monitor;
    ScreenRegion region = whole_region;
    std::optional<PictureSize> size;  ///< of what it is sent
    int rotate = 0;                   ///< clockwise, in degrees
    /// These two lie on the screen as someone sees it for whom the picture is upright.
    std::optional<ScreenCorners> corners;
    std::string mask;
    EdgeBlend blend;

    bool operator==(const ScreenSettings&) const = default;
};

struct ScreenLayout {
    std::optional<PictureSize> canvas;
    bool grid = false;
    bool adaptive = false;  ///< slow effects are drawn with fewer pixels, to keep the frame rate
    bool whole = false;     ///< all of the canvas is drawn, even where no screen shows it
    std::vector<ScreenSettings> screens;  ///< never empty

    bool operator==(const ScreenLayout&) const = default;
};

/// In these, `rotate` is that of a screen which has none of its own.
ScreenLayout plain_layout(int rotate);
/// Throws a Problem (WrongValue) that names the first thing wrong.
ScreenLayout read_layout(const Json& json, int rotate);
/// With only what differs from the defaults.
Json stored_layout(const ScreenLayout& layout, int rotate);
/// With every key, and null for what follows from the display.
Json layout_json(const ScreenLayout& layout);

}  // namespace vitrine

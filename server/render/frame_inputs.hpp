#pragma once

#include "image/picture.hpp"
#include "link/scene.hpp"
#include "screens/pixel_rect.hpp"
#include "show/signals.hpp"

namespace vitrine {

/// All that a frame depends on. The live renderer, `vitrine render` and thumbnails differ only in
/// how they fill it.
struct FrameInputs {
    const Scene& scene;
    double instant = 0;  ///< on the clock of the scene's anchors
    PictureSize canvas;
    const FrameSignals& signals;
    /// All that is needed of the canvas, if that is not all of it. It starts on even pixels.
    std::optional<PixelRect> part;
    /// Frames are following one another, so a new effect's start is spread over several.
    bool paced = false;
};

}  // namespace vitrine

#pragma once

#include <vitrine/pointers.h>

#include <functional>
#include <map>

#include "render/surface.hpp"
#include "screens/pixel_rect.hpp"
#include "show/show.hpp"
#include "show/signals.hpp"

namespace vitrine {

/// The names under which a transition is given its two pictures.
inline constexpr std::string_view start_image = "@start";
inline constexpr std::string_view end_image = "@end";

/// A picture that is made only if an effect asks for it.
using LiveImage = std::function<const Surface&()>;

/// An effect's canvas, and the rectangle of it that a target holds.
struct TargetPlace {
    PictureSize canvas;
    PixelRect rect;

    bool operator==(const TargetPlace&) const = default;
};

/// What is the same for every effect that one layer draws in one frame.
struct Moment {
    double time = 0;
    std::uint64_t seeks = 0;
    Pointer pointer;
    /// By name. One that is missing is black.
    std::map<std::string_view, LiveImage> live_images;
    /// The same for as long as what lies below is. Nothing if that is not known.
    std::optional<std::uint64_t> below_edition;
    bool below_is_sharp = false;  ///< it holds text or a picture

    /// Nothing where the target is the whole canvas.
    std::optional<TargetPlace> place;
    const FrameSignals* signals = nullptr;
    bool may_postpone = false;  ///< the layer can go on without this effect's picture
    // For videos.
    double instant = 0;  ///< at which the show's time is `time`
    double speed = 0;
    double volume = 0;
    std::string_view sound_device = default_sound_device;
    bool loop = true;
    bool in_step = false;  ///< with other machines

    std::vector<vitrine_pointer> touches;  ///< for an effect that takes all pointers

    TargetPlace place_of(const Surface& target) const {
        return place.value_or(TargetPlace{target.size(), PixelRect::all_of(target.size())});
    }
};

}  // namespace vitrine

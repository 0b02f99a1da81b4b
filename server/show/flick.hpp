#pragma once

// A drag that ends in motion leaves its scene turning. The rotation is set to where it will come
// to rest, and a Glide holds the way there.

#include <optional>

#include "show/show.hpp"

namespace vitrine {

/// Drags are measured in the pixels of a picture whose shorter side is this long.
inline constexpr double drag_side = 720;
inline constexpr double pixels_per_radian = 100;
inline constexpr double flick_seconds = 3;
/// In radians a second. A slower drag just ends, and a faster one flicks no harder.
inline constexpr double slowest_flick = 2;
inline constexpr double fastest_flick = 10;

/// The quaternion after a further `turn`, which is an axis times an angle.
Numbers turned(const Numbers& rotation, const Numbers& turn);

/// Adds to a drag's track, of which only the end is kept.
void extend_track(std::vector<TrackPoint>& track, const TrackPoint& point);
/// The glide that goes on at the speed at which the track ends, if that is a flick.
std::optional<Glide> flick_of(const std::vector<TrackPoint>& track, double now);
/// Where a flicked rotation is on its way to `rest`.
Numbers coasting(const Glide& flick, const Numbers& rest, double now);

}  // namespace vitrine

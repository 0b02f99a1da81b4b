#pragma once

#include <stop_token>

#include "media/clip.hpp"
#include "media_client/frame_ring.hpp"

namespace vitrine {

/// Plays a clip's sound at the ring's playhead, whenever that has a volume and a speed of 1.
/// Returns when asked to, or if the clip has no sound that can be decoded. `track_origin` is
/// the first frame's timestamp in the file.
void play_sound(const Clip& clip, double track_origin, const FrameRing& ring,
                const std::stop_token& stop);

}  // namespace vitrine

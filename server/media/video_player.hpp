#pragma once

#include "media/clip.hpp"
#include "media_client/frame_ring.hpp"

namespace vitrine {

/// Keeps the ring filled with the frames that are due next at its playhead, and plays the sound.
/// It ends only by throwing a Problem.
[[noreturn]] void play_video(const Clip& clip, FrameRing& ring);

}  // namespace vitrine

#pragma once

#include <string>

#include "media_client/frame_ring.hpp"

namespace vitrine {

/// Writes the frames of a camera or a network stream to the ring as they come. It ends only by
/// throwing a Problem, which it does once they stop coming.
[[noreturn]] void watch_live_source(const std::string& uri, const std::string& password,
                                    FrameRing& ring);

}  // namespace vitrine

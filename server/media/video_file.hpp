#pragma once

#include <memory>
#include <string>

#include "image/facts.hpp"
#include "image/picture.hpp"

namespace vitrine {

class Track;

/// The frames of a video or a GIF.
std::unique_ptr<Track> open_frames(const std::string& path);

/// Decodes the first frame and finds the last. Throws a Problem for a video that cannot be played.
ImageFacts measure_video(const std::string& path);

/// A frame from a little way in, since many films open on black. It covers `shown`, if it can.
Picture video_poster(const std::string& path, PictureSize shown);

}  // namespace vitrine

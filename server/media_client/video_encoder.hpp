#pragma once

#include <stop_token>
#include <string_view>
#include <vector>

#include "image/picture.hpp"
#include "media_client/media_process.hpp"
#include "media_client/mp4_fragments.hpp"

namespace vitrine {

/// Makes fragmented MP4 of frames, in a vitrine-media of its own. For one thread at a time.
/// Failures throw a Problem.
class VideoEncoder {
public:
    /// Frames of another size are fitted into this one.
    VideoEncoder(PictureSize size, double fps, std::stop_token stop);

    /// Takes RGBA with the top row first, and gives the fragments that are finished by now, which
    /// are two frames behind. `time` starts at 0.
    std::vector<Mp4Fragment> encode(std::string_view pixels, PictureSize size, double time,
                                    bool key);
    const std::string& header() const { return cutter_.header(); }

private:
    std::stop_token stop_;
    MediaProcess process_;
    Mp4Cutter cutter_;
};

}  // namespace vitrine

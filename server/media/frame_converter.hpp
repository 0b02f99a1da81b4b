#pragma once

#include <gst/video/video.h>

#include <memory>
#include <vector>

#include "media/gstreamer.hpp"
#include "media_client/frame_ring.hpp"

namespace vitrine {

/// Throws a Problem for a sample that is not a frame.
GstVideoInfo frame_info(GstSample* sample);

/// Upright, and in square pixels. `orientation` is as in EXIF.
PictureSize display_size(const GstVideoInfo& info, int orientation);

/// Turns decoded frames into pixels as a Picture has them, by the matrix and range in their tags.
class FrameConverter {
public:
    /// Writes to room for max_video_side squared, and returns a label with the size. A frame is
    /// shrunk until it just covers `shown`: that is less work, and it has no mipmaps.
    FrameLabel convert(GstSample* sample, int orientation, PictureSize shown, std::uint8_t* pixels);

private:
    /// One conversion, set up anew when what goes in or out changes.
    class Step {
    public:
        void run(const GstVideoFrame& from, GstVideoFrame& to);

    private:
        GstVideoInfo from_{};
        GstVideoInfo to_{};
        std::unique_ptr<GstVideoConverter, void (*)(GstVideoConverter*)> converter_{
            nullptr, gst_video_converter_free};
    };

    Step scaling_;
    Step coloring_;
    std::vector<std::uint8_t> scaled_;
    std::vector<std::uint8_t> unturned_;
};

}  // namespace vitrine

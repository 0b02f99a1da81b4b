#pragma once

#include <string>
#include <vector>

#include "media/track.hpp"
#include "media/vips_image.hpp"

namespace vitrine {

/// The frames of a GIF, through libvips: GStreamer's demuxer gives them wrong times, and no end.
class GifTrack : public Track {
public:
    explicit GifTrack(const std::string& path);

    void seek(double time) override;
    std::optional<TimedSample> next() override;
    bool ended() const override { return next_ + 1 >= starts_.size(); }
    double stated_seconds() const override { return starts_.back(); }

    bool animated() const { return starts_.size() > 2; }

private:
    void open_at(std::size_t frame);

    std::string bytes_;
    /// Of each frame, and then the end of the last.
    std::vector<double> starts_;
    /// The frames from `first_` on, one under another. They are decoded as they are read.
    std::optional<VipsStep> strip_;
    std::size_t first_ = 0;
    std::size_t next_ = 0;
};

}  // namespace vitrine

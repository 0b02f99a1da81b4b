#pragma once

#include <atomic>
#include <string>

#include "media/pipeline.hpp"
#include "media/track.hpp"

namespace vitrine {

/// Of an MP4, MOV, MKV or WebM file. The demuxer is chosen by us, from the file's signature.
class DemuxedTrack : public Track {
public:
    enum class Content {
        Frames,
        /// The video as it is stored, in the order of decoding.
        Packets,
        /// As `sound_caps` says.
        Sound,
    };

    /// Frames find their own `origin`, which the other contents are then given.
    DemuxedTrack(std::string path, Content content, double origin = 0);

    void seek(double time) override;
    std::optional<TimedSample> next() override;
    bool ended() const override { return !ahead_; }
    double stated_seconds() const override;
    int orientation() override { return pipeline_->orientation(); }
    double origin() const override { return origin_; }

private:
    void open();
    void watch_packets(GstElement* next);
    bool seek_to_key_frame(double time);
    std::optional<TimedSample> pull();

    std::string path_;
    Content content_;
    double origin_;
    bool boxed_ = false;  ///< MP4 or MOV
    /// Of the first packet since the last seek. The streaming thread writes it.
    std::atomic<GstClockTime> first_decode_time_ = GST_CLOCK_TIME_NONE;
    bool at_start_ = true;
    std::optional<Pipeline> pipeline_;
    std::optional<TimedSample> ahead_;
    double last_end_ = 0;
};

}  // namespace vitrine

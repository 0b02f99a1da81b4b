#include "media/video_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/problem.hpp"
#include "image/files.hpp"
#include "image/scale.hpp"
#include "media/container.hpp"
#include "media/demuxed_track.hpp"
#include "media/frame_converter.hpp"
#include "media/gif_track.hpp"

namespace vitrine {
namespace {

/// 8K just fits.
constexpr int max_stored_video_side = 8192;

bool is_gif(const std::string& path) {
    return picture_format(read_format_head(path)) == PictureFormat::Gif;
}

TimedSample first_sample(Track& track) {
    std::optional<TimedSample> first = track.next();
    if (!first) throw Problem(Cause::WrongValue, "no frame of the video can be decoded");
    return std::move(*first);
}

/// From the container, before a decoder takes the memory.
void check_stored_size(const std::string& path) {
    DemuxedTrack packets(path, DemuxedTrack::Content::Packets);
    const TimedSample packet = first_sample(packets);
    const GstStructure* caps = gst_caps_get_structure(gst_sample_get_caps(packet.sample.get()), 0);
    int width = 0, height = 0;
    gst_structure_get_int(caps, "width", &width);
    gst_structure_get_int(caps, "height", &height);
    if (std::max(width, height) <= max_stored_video_side) return;
    throw Problem(Cause::TooLarge,
                  fmt::format("the video is too large: it has {}x{} pixels, and the limit is {} on "
                              "a side; scale it down",
                              width, height, max_stored_video_side));
}

/// A header's length is rounded, and takes in the padding of the sound, so a loop of that length
/// would stumble. This is where the last frame ends, unless the sound goes on well past that.
double video_seconds(const std::string& path, double origin, const GstVideoInfo& info) {
    constexpr double sound_padding = 0.5, timestamp_rounding = 0.002, last_stretch = 2;
    DemuxedTrack packets(path, DemuxedTrack::Content::Packets, origin);
    const double period = info.fps_n > 0 ? static_cast<double>(info.fps_d) / info.fps_n : 0;
    packets.seek(packets.stated_seconds() - last_stretch);
    double end = 0;
    while (const std::optional<TimedSample> packet = packets.next()) {
        end = std::max(end, packet->until > packet->from ? packet->until : packet->from + period);
    }
    const double stated = packets.stated_seconds();
    if (stated > end + sound_padding) end = stated;
    if (period == 0) return end;
    const double whole_frames = std::round(end / period) * info.fps_d / info.fps_n;
    return std::abs(whole_frames - end) < timestamp_rounding ? whole_frames : end;
}

}  // namespace

std::unique_ptr<Track> open_frames(const std::string& path) {
    if (is_gif(path)) return std::make_unique<GifTrack>(path);
    return std::make_unique<DemuxedTrack>(path, DemuxedTrack::Content::Frames);
}

ImageFacts measure_video(const std::string& path) {
    constexpr double shortest_seconds = 0.01;
    start_gstreamer(false);
    const bool gif = is_gif(path);
    if (!gif) {
        check_not_truncated(path);
        check_stored_size(path);
    }
    const std::unique_ptr<Track> frames = open_frames(path);
    const GstVideoInfo info = frame_info(first_sample(*frames).sample.get());
    const auto [width, height] = display_size(info, frames->orientation());
    ImageFacts facts{width, height, true};
    facts.seconds =
        std::max(gif ? frames->stated_seconds() : video_seconds(path, frames->origin(), info),
                 shortest_seconds);
    if (info.colorimetry.transfer == GST_VIDEO_TRANSFER_SMPTE2084 ||
        info.colorimetry.transfer == GST_VIDEO_TRANSFER_ARIB_STD_B67) {
        facts.warning = "it is HDR video, whose colours look pale here; export it as SDR";
    }
    return facts;
}

Picture video_poster(const std::string& path, PictureSize shown) {
    start_gstreamer(false);
    const std::unique_ptr<Track> frames = open_frames(path);
    const double time = std::min(frames->stated_seconds() / 4, 1.0);
    TimedSample frame = first_sample(*frames);
    for (std::optional<TimedSample> next; frame.until <= time && (next = frames->next());) {
        frame = std::move(*next);
    }
    const int orientation = frames->orientation();
    const auto [width, height] =
        fit_within(display_size(frame_info(frame.sample.get()), orientation), max_video_side);
    Picture poster = blank_picture(width, height);
    const PictureSize size =
        FrameConverter().convert(frame.sample.get(), orientation, shown, poster.pixels.data()).size;
    poster.pixels.resize(std::size_t{4} * size.width * size.height);
    return {size.width, size.height, std::move(poster.pixels)};
}

}  // namespace vitrine

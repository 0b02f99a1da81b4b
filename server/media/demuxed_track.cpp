#include "media/demuxed_track.hpp"

#include <algorithm>
#include <utility>

#include "image/files.hpp"
#include "image/formats.hpp"

namespace vitrine {
namespace {

/// With a thread for each frame, GStreamer 1.26's H.265 decoder loses frames after a seek into an
/// open group of pictures, and damages those that refer to them. 1.22's does not.
void decode_h265_by_slices(GstBin*, GstElement* element, gpointer) {
    if (GST_CHECK_VERSION(1, 23, 0) &&
        std::string_view(GST_OBJECT_NAME(element)).starts_with("avdec_h265")) {
        gst_util_set_object_arg(G_OBJECT(element), "thread-type", "slice");
    }
}

}  // namespace

DemuxedTrack::DemuxedTrack(std::string path, Content content, double origin)
    : path_(std::move(path)), content_(content), origin_(origin) {
    const PictureFormat format = picture_format(read_format_head(path_));
    boxed_ = format == PictureFormat::Mp4 || format == PictureFormat::Mov;
    open();
    if (content_ != Content::Frames || !ahead_) return;
    origin_ = std::max(ahead_->from, 0.0);
    ahead_->from = 0;
    last_end_ = ahead_->until -= origin_;
}

void DemuxedTrack::open() {
    ahead_.reset();
    Pipeline& pipeline = pipeline_.emplace();
    GstElement* file = pipeline.add("filesrc");
    g_object_set(file, "location", path_.c_str(), nullptr);
    GstElement* demuxer = pipeline.add(boxed_ ? "qtdemux" : "matroskademux");
    gst_element_link(file, demuxer);

    const char* media = content_ == Content::Sound ? "audio/" : "video/";
    GstElement* next = nullptr;
    if (content_ == Content::Packets) {
        next = pipeline.add_sink("ANY");
    } else if (content_ == Content::Frames) {
        next = pipeline.add_decoder("decodebin", media, pipeline.add_sink("video/x-raw"));
        g_signal_connect(next, "element-added", G_CALLBACK(decode_h265_by_slices), nullptr);
    } else {
        GstElement* convert = pipeline.add("audioconvert");
        gst_element_link_many(convert, pipeline.add("audioresample"), pipeline.add_sink(sound_caps),
                              nullptr);
        next = pipeline.add_decoder("decodebin", media, convert);
    }
    Pipeline::link_when_found(demuxer, media, next);
    watch_packets(next);
    pipeline.play();
    last_end_ = 0;
    ahead_ = pull();
    at_start_ = true;
}

void DemuxedTrack::watch_packets(GstElement* next) {
    const auto note = [](GstPad*, GstPadProbeInfo* info, gpointer self) {
        auto& first = static_cast<DemuxedTrack*>(self)->first_decode_time_;
        if (info->type & GST_PAD_PROBE_TYPE_EVENT_FLUSH) {
            first = GST_CLOCK_TIME_NONE;
        } else if (first == GST_CLOCK_TIME_NONE) {
            first = gst_pad_probe_info_get_buffer(info)->dts;
        }
        return GST_PAD_PROBE_OK;
    };
    const GstRef<GstPad> pad(gst_element_get_static_pad(next, "sink"));
    const auto watched = GST_PAD_PROBE_TYPE_BUFFER | GST_PAD_PROBE_TYPE_EVENT_FLUSH;
    gst_pad_add_probe(pad.get(), static_cast<GstPadProbeType>(watched), note, this, nullptr);
}

std::optional<TimedSample> DemuxedTrack::pull() {
    for (;;) {
        GstRef<GstSample> sample = pipeline_->pull(0.05);
        if (!sample && pipeline_->ended()) return std::nullopt;
        if (!sample) continue;
        const GstBuffer* buffer = gst_sample_get_buffer(sample.get());
        const GstSegment* segment = gst_sample_get_segment(sample.get());
        double from = last_end_;
        if (GST_BUFFER_PTS_IS_VALID(buffer)) {
            // An MP4 that was trimmed without being encoded again keeps packets past its end.
            if (buffer->pts >= segment->stop) continue;
            // An MP4's segments are its edits. Matroska's shift with the order of its streams.
            const double shift =
                boxed_ ? to_seconds(segment->time) - to_seconds(segment->start) : 0;
            from = to_seconds(buffer->pts) + shift - origin_;
        }
        last_end_ =
            from + (GST_BUFFER_DURATION_IS_VALID(buffer) ? to_seconds(buffer->duration) : 0);
        return TimedSample{std::move(sample), from, last_end_};
    }
}

bool DemuxedTrack::seek_to_key_frame(double time) {
    // An accurate seek would lose a frame that is shown for longer than its stated duration.
    const auto flags = static_cast<GstSeekFlags>(GST_SEEK_FLAG_FLUSH | GST_SEEK_FLAG_KEY_UNIT |
                                                 GST_SEEK_FLAG_SNAP_BEFORE);
    ahead_.reset();
    if (!gst_element_seek_simple(
            pipeline_->get(), GST_FORMAT_TIME, flags,
            static_cast<gint64>(to_clock_time(boxed_ ? origin_ + time : time)))) {
        return false;
    }
    ahead_ = pull();
    return true;
}

void DemuxedTrack::seek(double time) {
    constexpr double quicker_to_read = 0.5, timestamp_error = 1e-6;
    if (at_start_ && time < quicker_to_read) return;
    at_start_ = false;
    // Frames are stored out of order, so the key frame found may be shown after `time`.
    for (double back = 0; seek_to_key_frame(time - back); back = 2 * back + quicker_to_read) {
        // Back in the first fragment of a fragmented MP4, qtdemux adds the origin to each time.
        if (boxed_ && origin_ > 0 && to_seconds(first_decode_time_) < origin_ + timestamp_error)
            break;
        const bool late_sound = content_ == Content::Sound && back >= time;
        if (ahead_ && (ahead_->from <= time + timestamp_error || late_sound)) return;
        if (back >= time) break;
    }
    open();
}

std::optional<TimedSample> DemuxedTrack::next() {
    if (!ahead_) return std::nullopt;
    at_start_ = false;
    std::optional<TimedSample> sample = std::exchange(ahead_, pull());
    if (ahead_ && content_ == Content::Frames) {
        sample->until = ahead_->from = std::max(ahead_->from, sample->from);
    }
    return sample;
}

double DemuxedTrack::stated_seconds() const {
    gint64 duration = 0;
    const bool known = gst_element_query_duration(pipeline_->get(), GST_FORMAT_TIME, &duration);
    return known && duration > 0 ? std::max(to_seconds(duration) - origin_, 0.0) : 0;
}

}  // namespace vitrine

#include "media/sound_player.hpp"

#include <gst/app/gstappsrc.h>
#include <gst/audio/audio.h>

#include "base/clock.hpp"
#include "base/periodic_task.hpp"
#include "base/problem.hpp"
#include "media/demuxed_track.hpp"
#include "media/sound_devices.hpp"

namespace vitrine {
namespace {

/// How far ahead of the ear sound is decoded, which is also how late a change of volume is heard.
constexpr double sound_lead_seconds = 0.2;
constexpr GstClockTime sound_tolerance = 10 * GST_MSECOND;

/// A sound card, which follows the monotonic clock, as the picture does, and not its own.
class Speaker {
public:
    explicit Speaker(const std::string& device)
        : source_(pipeline_.add("appsrc")), volume_(pipeline_.add("volume")) {
        const GstRef<GstCaps> caps(gst_caps_from_string(sound_caps));
        g_object_set(source_, "caps", caps.get(), "format", GST_FORMAT_TIME, nullptr);
        GstElement* sink = add_sound_device(pipeline_, SoundDirection::Out, device);
        tighten(sink);
        gst_element_link_many(source_, volume_, pipeline_.add("audioconvert"),
                              pipeline_.add("audioresample"), sink, nullptr);
        const GstRef<GstClock> clock(gst_system_clock_obtain());
        gst_pipeline_use_clock(GST_PIPELINE(pipeline_.get()), clock.get());
        gst_element_set_start_time(pipeline_.get(), GST_CLOCK_TIME_NONE);
        gst_element_set_base_time(pipeline_.get(), to_clock_time(opened_));
        pipeline_.play();
    }

    /// Plays the first `seconds` of a sample, at an instant.
    void play(GstSample* sample, double instant, double seconds, double volume) {
        pipeline_.check();
        GstAudioInfo info;
        gst_audio_info_from_caps(&info, gst_sample_get_caps(sample));
        GstBuffer* whole = gst_sample_get_buffer(sample);
        const auto frames = static_cast<gsize>(std::lround(seconds * info.rate));
        GstBuffer* buffer =
            gst_buffer_copy_region(whole, GST_BUFFER_COPY_MEMORY, 0,
                                   std::min(frames * info.bpf, gst_buffer_get_size(whole)));
        buffer->pts = to_clock_time(instant - opened_);
        buffer->duration = to_clock_time(seconds);
        g_object_set(volume_, "volume", volume, nullptr);
        gst_app_src_push_buffer(GST_APP_SRC(source_), buffer);
    }

private:
    /// Left alone, a sink lets sound stray by 40 ms twice over before it corrects it.
    static void tighten(GstElement* sink) {
        g_object_set(sink, "alignment-threshold", sound_tolerance, "discont-wait", GstClockTime{0},
                     "drift-tolerance", static_cast<gint64>(2 * sound_tolerance / GST_USECOND),
                     nullptr);
    }

    const double opened_ = monotonic_now();
    Pipeline pipeline_;
    GstElement* source_;
    GstElement* volume_;
};

bool is_audible(const Playhead& playhead) {
    return playhead.speed == 1 && playhead.volume > 0;
}

/// The instant at which position 0 was heard.
double origin_of(const Playhead& playhead) {
    return playhead.at - playhead.position;
}

/// Plays until the playhead jumps, falls silent or names another device.
void play_stretch(const Clip& clip, Track& track, const FrameRing& ring,
                  const std::stop_token& stop) {
    const std::string device = ring.playhead().device.data();
    Speaker speaker(device);
    const double origin = origin_of(ring.playhead());
    double reached = monotonic_now() - origin;
    double lap = clip.lap_at(reached);
    track.seek(clip.time_at(reached));
    for (std::optional<TimedSample> sample; !stop.stop_requested();) {
        const Playhead playhead = ring.playhead();
        if (!is_audible(playhead) || std::abs(origin_of(playhead) - origin) > 0.005) return;
        if (device != playhead.device.data()) return;
        const double now = monotonic_now();
        if (origin + reached > now + sound_lead_seconds) {
            sleep_until(now + 0.01, stop);
        } else if ((sample = track.next()) && sample->from < clip.seconds) {
            const double from = lap * clip.seconds + sample->from;
            reached = lap * clip.seconds + std::min(sample->until, clip.seconds);
            if (origin + from < now) continue;
            speaker.play(sample->sample.get(), origin + from, reached - from, playhead.volume);
        } else if (clip.loop) {
            reached = ++lap * clip.seconds;
            track.seek(0);
        } else {
            reached = INFINITY;
        }
    }
}

}  // namespace

void play_sound(const Clip& clip, double track_origin, const FrameRing& ring,
                const std::stop_token& stop) {
    constexpr double retry_seconds = 2;
    std::optional<DemuxedTrack> track;
    for (double pause = 0; sleep_until(monotonic_now() + pause, stop);) {
        pause = 0.02;
        if (!is_audible(ring.playhead())) continue;
        try {
            if (!track) track.emplace(clip.path, DemuxedTrack::Content::Sound, track_origin);
            play_stretch(clip, *track, ring, stop);
            pause = 0;
        } catch (const Problem&) {
            if (!track) return;
            // The device may come back. The picture goes on meanwhile.
            track.reset();
            pause = retry_seconds;
        }
    }
}

}  // namespace vitrine

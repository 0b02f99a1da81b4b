#include "media/frame_encoding.hpp"

#include <gst/app/gstappsrc.h>
#include <gst/video/video.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "image/formats.hpp"
#include "link/parent.hpp"
#include "media/pipeline.hpp"
#include "media_client/mp4_fragments.hpp"

namespace vitrine {
namespace {

constexpr guint most_kilobits = 50'000;
/// A viewer who joins asks for a key frame, so these are only for seeking in a recording.
constexpr guint key_frame_interval = 300;

/// x264's constant rate factor: lower is better and larger. It spends 2.4 steps more on a frame
/// that lasts twice as long, which is undone here so that every rate has the same pictures.
guint rate_factor(double fps) {
    constexpr double at_30_fps = 25;
    return std::lround(at_30_fps + 2.4 * std::log2(30 / std::clamp(fps, 1.0, 100.0)));
}

/// H.264 with halved colour has even sides.
int even_side(int side) {
    return std::max(16, side - side % 2);
}

GstElement* add_encoding(Pipeline& pipeline, const Json& settings) {
    GstElement* source = pipeline.add("appsrc");
    GstElement* convert = pipeline.add("videoconvert");
    GstElement* scale = pipeline.add("videoscale");
    GstElement* encoder = pipeline.add("x264enc");
    GstElement* muxer = pipeline.add("mp4mux");
    g_object_set(source, "format", GST_FORMAT_TIME, nullptr);
    gst_util_set_object_arg(G_OBJECT(encoder), "tune", "zerolatency");
    gst_util_set_object_arg(G_OBJECT(encoder), "speed-preset", "veryfast");
    gst_util_set_object_arg(G_OBJECT(encoder), "pass", "qual");
    g_object_set(encoder, "quantizer", rate_factor(settings.at("fps")), "bitrate", most_kilobits,
                 "key-int-max", key_frame_interval, nullptr);
    g_object_set(muxer, "fragment-duration", 1U, "streamable", TRUE, "trak-timescale",
                 guint{mp4_ticks_a_second}, nullptr);

    // The stream keeps its first size, and a picture of another shape gets borders.
    const GstRef<GstCaps> encoded(gst_caps_new_simple(
        "video/x-raw", "format", G_TYPE_STRING, "I420", "colorimetry", G_TYPE_STRING, "bt709",
        "width", G_TYPE_INT, even_side(settings.at("width")), "height", G_TYPE_INT,
        even_side(settings.at("height")), "pixel-aspect-ratio", GST_TYPE_FRACTION, 1, 1, nullptr));
    gst_element_link_many(source, convert, scale, nullptr);
    gst_element_link_filtered(scale, encoder, encoded.get());
    gst_element_link_many(encoder, muxer, pipeline.add_sink("video/quicktime"), nullptr);
    return source;
}

void push_frame(GstElement* source, const Json& frame, double fps) {
    const int width = frame.at("width"), height = frame.at("height");
    int frames = 0, seconds = 0;
    gst_util_double_to_fraction(fps, &frames, &seconds);
    const GstRef<GstCaps> caps(gst_caps_new_simple(
        "video/x-raw", "format", G_TYPE_STRING, "RGBx", "width", G_TYPE_INT, width, "height",
        G_TYPE_INT, height, "framerate", GST_TYPE_FRACTION, frames, seconds, "pixel-aspect-ratio",
        GST_TYPE_FRACTION, 1, 1, nullptr));
    const auto size = static_cast<std::size_t>(width) * height * 4;
    void* pixels = g_malloc(size);
    const GstRef<GstBuffer> buffer(gst_buffer_new_wrapped(pixels, size));
    if (pread(child_memory, pixels, size, 0) != static_cast<ssize_t>(size)) refuse_for_memory();
    GST_BUFFER_PTS(buffer.get()) = to_clock_time(frame.at("time"));
    if (frame.at("key")) {
        gst_element_send_event(
            source, gst_video_event_new_downstream_force_key_unit(
                        GST_CLOCK_TIME_NONE, GST_CLOCK_TIME_NONE, GST_CLOCK_TIME_NONE, FALSE, 0));
    }
    const GstRef<GstSample> sample(gst_sample_new(buffer.get(), caps.get(), nullptr, nullptr));
    gst_app_src_push_sample(GST_APP_SRC(source), sample.get());
}

/// Waits `patience` for the first of them. A fragment's few buffers come straight after each other.
std::string encoded_bytes(Pipeline& pipeline, double patience) {
    std::string bytes;
    while (const GstRef<GstSample> sample = pipeline.pull(bytes.empty() ? patience : 0.001)) {
        GstBuffer* buffer = gst_sample_get_buffer(sample.get());
        const std::size_t had = bytes.size(), size = gst_buffer_get_size(buffer);
        bytes.resize(had + size);
        gst_buffer_extract(buffer, 0, bytes.data() + had, size);
    }
    return bytes;
}

}  // namespace

void encode_frames(const Json& settings, MessageSocket& socket) {
    // The muxer holds a frame until the next tells its length, and a fragment until the next
    // begins.
    constexpr int frames_held = 2;
    constexpr double most_frame_seconds = 5;
    start_gstreamer(false);
    Pipeline pipeline;
    GstElement* source = add_encoding(pipeline, settings);
    pipeline.play();
    for (int held = 0;;) {
        const std::optional<Message> frame = socket.receive(3600);
        if (socket.closed()) _exit(EXIT_SUCCESS);
        if (!frame) continue;
        push_frame(source, frame->head, settings.at("fps"));
        // Waiting for each frame's bytes keeps a slow encoder from falling behind.
        const bool filling = held < frames_held;
        if (filling) ++held;
        socket.send(
            {{{"type", "encoded"}}, encoded_bytes(pipeline, filling ? 0 : most_frame_seconds)});
    }
}

}  // namespace vitrine

#include "media/pipeline.hpp"

#include <fmt/format.h>
#include <gst/app/gstappsink.h>
#include <gst/pbutils/pbutils.h>
#include <gst/video/video.h>

#include <algorithm>
#include <array>

#include "base/problem.hpp"

namespace vitrine {
namespace {

/// GstAutoplugSelectResult, which no header declares.
enum class Autoplug : int { Try, Expose, Skip };

constexpr const char* no_such_stream = "vitrine-no-such-stream";

/// By an element's name or a stream's type.
std::string_view debian_package(std::string_view name) {
    const auto among = [name](std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, name) > 0;
    };
    if (among({"qtdemux", "matroskademux", "video/x-vp8", "video/x-vp9", "image/jpeg", "rtsp",
               "udp", "http", "https", "v4l2", "mp4mux"})) {
        return "gstreamer1.0-plugins-good";
    }
    if (among({"video/x-av1", "srt"})) return "gstreamer1.0-plugins-bad";
    if (name == "x264enc") return "gstreamer1.0-plugins-ugly";
    if (name.find('/') != std::string_view::npos) return "gstreamer1.0-libav";
    return "gstreamer1.0-plugins-base";
}

std::string_view stream_type(const GstCaps* caps) {
    return gst_caps_get_size(caps) > 0 ? gst_structure_get_name(gst_caps_get_structure(caps, 0))
                                       : "";
}

bool is_of_media(std::string_view type, std::string_view media) {
    return type.starts_with(media) || (media == "video/" && type.starts_with("image/"));
}

/// Empty if what is missing is not needed for this kind of media.
std::string describe_missing(GstMessage* message, std::string_view media) {
    const GValue* detail = gst_structure_get_value(gst_message_get_structure(message), "detail");
    std::string_view name;
    if (GST_VALUE_HOLDS_CAPS(detail)) {
        name = stream_type(gst_value_get_caps(detail));
        if (!is_of_media(name, media)) return "";
    } else if (G_VALUE_HOLDS_STRING(detail)) {
        name = g_value_get_string(detail);
    }
    const GstRef<gchar> description(gst_missing_plugin_message_get_description(message));
    if (name.find("unknown") != std::string_view::npos ||
        name.find("fourcc") != std::string_view::npos) {
        return "its codec is unknown; save it as H.264";
    }
    return fmt::format("there is no {} here; install the Debian package {}", description.get(),
                       debian_package(name));
}

[[noreturn]] void throw_pipeline_error(GstMessage* message) {
    GError* reported = nullptr;
    gst_message_parse_error(message, &reported, nullptr);
    const GstRef<GError> error(reported);
    if (g_error_matches(reported, GST_RESOURCE_ERROR, GST_RESOURCE_ERROR_NOT_AUTHORIZED)) {
        throw Problem(Cause::Busy, "it refused the user name or the password");
    }
    std::string reason = error->message;
    if (reason.ends_with('.')) reason.pop_back();
    // A source that has lost its connection reports a fault in the stream as well.
    if (error->domain == GST_RESOURCE_ERROR ||
        GST_OBJECT_FLAG_IS_SET(GST_MESSAGE_SRC(message), GST_ELEMENT_FLAG_SOURCE)) {
        throw Problem(Cause::Busy, fmt::format("it cannot be reached or read ({})", reason));
    }
    throw Problem(Cause::WrongValue, fmt::format("it is damaged or of a rare kind ({})", reason));
}

struct WantedStream {
    std::string media;
    GstRef<GstPad> next;
};

/// With this a decoder hands over its own padded frames, and does not copy them.
GstPadProbeReturn offer_video_meta(GstPad*, GstPadProbeInfo* info, gpointer) {
    GstQuery* query = gst_pad_probe_info_get_query(info);
    if (GST_QUERY_TYPE(query) != GST_QUERY_ALLOCATION) return GST_PAD_PROBE_OK;
    gst_query_add_allocation_meta(query, GST_VIDEO_META_API_TYPE, nullptr);
    return GST_PAD_PROBE_HANDLED;
}

}  // namespace

Pipeline::Pipeline()
    : pipeline_(GST_ELEMENT(gst_object_ref_sink(gst_pipeline_new(nullptr)))),
      bus_(gst_element_get_bus(get())) {}

Pipeline::~Pipeline() {
    gst_element_set_state(get(), GST_STATE_NULL);
}

GstElement* Pipeline::add(const char* factory) {
    GstElement* element = gst_element_factory_make(factory, nullptr);
    if (!element) {
        throw Problem(Cause::WrongValue,
                      fmt::format("GStreamer's {} is missing here; install the Debian package {}",
                                  factory, debian_package(factory)));
    }
    gst_bin_add(GST_BIN(get()), element);
    return element;
}

void Pipeline::link_when_found(GstElement* from, const char* media, GstElement* next) {
    auto* wanted =
        new WantedStream{media, GstRef<GstPad>(gst_element_get_static_pad(next, "sink"))};
    g_object_set_data_full(G_OBJECT(from), "wanted-stream", wanted,
                           [](gpointer owned) { delete static_cast<WantedStream*>(owned); });
    const auto found = +[](GstElement*, GstPad* pad, WantedStream* wanted) {
        GstRef<GstCaps> caps(gst_pad_get_current_caps(pad));
        if (!caps) caps.reset(gst_pad_query_caps(pad, nullptr));
        if (is_of_media(stream_type(caps.get()), wanted->media))
            gst_pad_link(pad, wanted->next.get());
    };
    const auto all_found = +[](GstElement* element, WantedStream* wanted) {
        if (gst_pad_is_linked(wanted->next.get())) return;
        gst_element_post_message(
            element, gst_message_new_application(GST_OBJECT(element),
                                                 gst_structure_new_empty(no_such_stream)));
    };
    g_signal_connect(from, "pad-added", G_CALLBACK(found), wanted);
    g_signal_connect(from, "no-more-pads", G_CALLBACK(all_found), wanted);
}

GstElement* Pipeline::add_decoder(const char* factory, const char* media, GstElement* next,
                                  std::vector<std::string> demuxers) {
    demuxers_ = std::move(demuxers);
    media_ = media;
    const auto select =
        +[](GstElement*, GstPad*, GstCaps* caps, GstElementFactory* candidate, Pipeline* self) {
            const auto is = [&](GstElementFactoryListType type) {
                return gst_element_factory_list_is_type(candidate, type);
            };
            if (is(GST_ELEMENT_FACTORY_TYPE_DEMUXER)) {
                const bool allowed =
                    std::ranges::count(self->demuxers_, GST_OBJECT_NAME(candidate)) > 0;
                return allowed ? Autoplug::Try : Autoplug::Skip;
            }
            if (!is(GST_ELEMENT_FACTORY_TYPE_DECODER)) return Autoplug::Try;
            // These two would draw whole documents, which may name other files.
            const std::string_view name = GST_OBJECT_NAME(candidate);
            if (name == "rsvgdec" || name == "gdkpixbufdec") return Autoplug::Skip;
            return is_of_media(stream_type(caps), self->media_) ? Autoplug::Try : Autoplug::Expose;
        };
    GstElement* decoder = add(factory);
    g_signal_connect(decoder, "autoplug-select", G_CALLBACK(select), this);
    link_when_found(decoder, media, next);
    return decoder;
}

GstElement* Pipeline::add_sink(const char* caps) {
    sink_ = add("appsink");
    const GstRef<GstCaps> wanted(gst_caps_from_string(caps));
    g_object_set(sink_, "caps", wanted.get(), "sync", FALSE, "max-buffers", 2U,
                 "enable-last-sample", FALSE, nullptr);
    const GstRef<GstPad> pad(gst_element_get_static_pad(sink_, "sink"));
    gst_pad_add_probe(pad.get(), GST_PAD_PROBE_TYPE_QUERY_DOWNSTREAM, offer_video_meta, nullptr,
                      nullptr);
    return sink_;
}

void Pipeline::play() {
    if (gst_element_set_state(get(), GST_STATE_PLAYING) != GST_STATE_CHANGE_FAILURE) return;
    check();
    throw Problem(Cause::Busy, "it cannot be opened");
}

GstRef<GstSample> Pipeline::pull(double seconds) {
    GstRef<GstSample> sample(
        gst_app_sink_try_pull_sample(GST_APP_SINK(sink_), to_clock_time(seconds)));
    check();
    return sample;
}

bool Pipeline::ended() const {
    return gst_app_sink_is_eos(GST_APP_SINK(sink_));
}

void Pipeline::check() {
    while (const GstRef<GstMessage> message{gst_bus_pop(bus_.get())}) {
        const bool absent = gst_message_has_name(message.get(), no_such_stream);
        if (gst_is_missing_plugin_message(message.get())) {
            if (missing_decoder_.empty())
                missing_decoder_ = describe_missing(message.get(), media_);
        } else if (absent || GST_MESSAGE_TYPE(message.get()) == GST_MESSAGE_ERROR) {
            if (!missing_decoder_.empty()) throw Problem(Cause::WrongValue, missing_decoder_);
            if (absent) {
                throw Problem(Cause::WrongValue, media_ == "audio/" ? "there is no sound in it"
                                                                    : "there is no video in it");
            }
            throw_pipeline_error(message.get());
        } else if (GST_MESSAGE_TYPE(message.get()) == GST_MESSAGE_LATENCY) {
            gst_bin_recalculate_latency(GST_BIN(get()));
        }
    }
}

int Pipeline::orientation() {
    constexpr std::array<std::string_view, 8> in_exif_order{
        "rotate-0",        "flip-rotate-0", "rotate-180",     "flip-rotate-180",
        "flip-rotate-270", "rotate-90",     "flip-rotate-90", "rotate-270"};
    const GstRef<GstPad> pad(gst_element_get_static_pad(sink_, "sink"));
    for (guint i = 0;
         const GstRef<GstEvent> event{gst_pad_get_sticky_event(pad.get(), GST_EVENT_TAG, i)}; ++i) {
        GstTagList* tags = nullptr;
        gst_event_parse_tag(event.get(), &tags);
        const gchar* name = nullptr;
        if (!gst_tag_list_peek_string_index(tags, GST_TAG_IMAGE_ORIENTATION, 0, &name)) continue;
        const auto* found = std::ranges::find(in_exif_order, name);
        if (found != in_exif_order.end())
            orientation_ = static_cast<int>(found - in_exif_order.begin()) + 1;
    }
    return orientation_;
}

}  // namespace vitrine

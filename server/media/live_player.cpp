#include "media/live_player.hpp"

#include <fmt/format.h>

#include "base/clock.hpp"
#include "base/problem.hpp"
#include "media/frame_converter.hpp"
#include "media/pipeline.hpp"

namespace vitrine {
namespace {

/// A camera's first key frame may be some seconds away, and RTSP tries UDP for five before TCP.
constexpr double most_connecting_seconds = 15;
constexpr double most_silent_seconds = 5;
constexpr guint rtsp_latency_ms = 200;

/// Kept out of the address, which elements repeat in their errors.
struct Login {
    std::string user;
    std::string password;
};

void set_up_source(GstElement*, GstElement* source, const Login* login) {
    const std::string_view kind = GST_OBJECT_NAME(gst_element_get_factory(source));
    if (kind == "rtspsrc") g_object_set(source, "latency", rtsp_latency_ms, nullptr);
    if (login->password.empty()) return;
    set_if_present(source, "passphrase", login->password.c_str());
    // The password is for this host alone.
    set_if_present(source, "automatic-redirect", FALSE);
    if (!login->user.empty()) {
        set_if_present(source, "user-id", login->user.c_str());
        set_if_present(source, "user-pw", login->password.c_str());
    } else {
        const std::string bearer = "Bearer " + login->password;
        const GstRef<GstStructure> headers(
            gst_structure_new("headers", "Authorization", G_TYPE_STRING, bearer.c_str(), nullptr));
        set_if_present(source, "extra-headers", headers.get());
    }
}

/// Or the decoder would wait for a Motion JPEG stream's other parts.
void expect_one_stream(GstBin*, GstBin*, GstElement* element, gpointer) {
    set_if_present(element, "single-stream", TRUE);
}

}  // namespace

void watch_live_source(const std::string& uri, const std::string& password, FrameRing& ring) {
    const GstRef<GstUri> parts(gst_uri_from_string(uri.c_str()));
    if (!parts) throw Problem(Cause::Busy, "its address cannot be read");
    const gchar* user = gst_uri_get_userinfo(parts.get());
    const Login login{user ? user : "", password};
    std::string address = uri;
    if (user) address.erase(uri.find("//") + 2, uri.find('@') - uri.find("//") - 1);

    // A pipeline whose peer has gone can take long to stop, and the reason should be told at once.
    // The process ends right after.
    static Pipeline pipeline;
    GstElement* sink = pipeline.add_sink("video/x-raw");
    g_object_set(sink, "sync", TRUE, "drop", TRUE, nullptr);
    // No playlist is among these, since one can name any other address or file.
    GstElement* decoder =
        pipeline.add_decoder("uridecodebin", "video/", sink,
                             {"multipartdemux", "tsdemux", "qtdemux", "matroskademux", "flvdemux"});
    g_object_set(decoder, "uri", address.c_str(), nullptr);
    g_signal_connect_data(decoder, "source-setup", G_CALLBACK(set_up_source), new Login(login),
                          [](gpointer owned, GClosure*) { delete static_cast<Login*>(owned); }, {});
    g_signal_connect(decoder, "deep-element-added", G_CALLBACK(expect_one_stream), nullptr);
    pipeline.play();

    FrameConverter converter;
    bool connected = false;
    for (double heard = monotonic_now();;) {
        if (const GstRef<GstSample> sample = pipeline.pull(0.1)) {
            heard = monotonic_now();
            connected = true;
            if (!ring.full()) {
                ring.push(converter.convert(sample.get(), pipeline.orientation(),
                                            ring.playhead().shown, ring.back()));
            }
        } else if (pipeline.ended()) {
            throw Problem(Cause::Busy, "the stream has ended");
        }
        const double patience = connected ? most_silent_seconds : most_connecting_seconds;
        if (monotonic_now() > heard + patience) {
            throw Problem(Cause::Busy, fmt::format("no picture has come for {} seconds", patience));
        }
        if (connected) ring.beat();
    }
}

}  // namespace vitrine

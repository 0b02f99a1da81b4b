// Screenshots and the streams.

#include <fmt/format.h>

#include "base/clock.hpp"
#include "base/periodic_task.hpp"
#include "live/screens.hpp"
#include "remote/routes/exchange.hpp"
#include "signals/signal_store.hpp"
#include "viewers/video_stream.hpp"
#include "viewers/viewers.hpp"

namespace vitrine {
namespace {

constexpr int default_quality = 80;
constexpr double newer_frame_seconds = 1;
/// A shot that another viewer took this recently is as good as a new one.
constexpr double fresh_seconds = 0.02;

Framing framing_of(const Request& request, Screenshots& screenshots, const Screens& screens,
                   bool png) {
    Framing framing{query_int(request, "width", 1, max_output_side).value_or(0),
                    query_int(request, "quality", 1, 100).value_or(default_quality),
                    query_int(request, "screen", 1, max_screens).value_or(0)};
    // However many guests there are, they cost two encoders at most.
    if (is_guest(request))
        framing = {framing.width > 0 && framing.width <= 640 ? 640 : 1280, default_quality};
    screens.require_screen(framing.screen);
    if (framing.screen == 0 && framing.width >= screenshots.picture_width()) framing.width = 0;
    if (png) framing.quality = 0;
    return framing;
}

/// Browsers behind one address tell themselves apart by `viewer`.
std::string viewer_of(const Request& request) {
    constexpr std::size_t longest = 32;
    const auto named = request.query.find("viewer");
    return request.peer + ' ' +
           (named == request.query.end() ? "" : named->second.substr(0, longest));
}

template <bool Png>
Response screenshot(const Request& request, LiveShow& live, Screenshots& screenshots,
                    Screens& screens, Viewers& viewers, SignalStore& signals) {
    const Framing framing = framing_of(request, screenshots, screens, Png);
    const std::optional<double> after = query_number(request, "after", 0, 1e15);
    const double now = monotonic_now();
    const auto seat = after || is_guest(request)
                          ? viewers.pull(viewer_of(request), is_guest(request), now)
                          : nullptr;
    const auto shot = screenshots.take(framing,
                                       {.sequence = live.sequence_after(signals.pushes()),
                                        .after = static_cast<std::uint64_t>(after.value_or(0)),
                                        .newer_until = now + newer_frame_seconds,
                                        .not_before = now - fresh_seconds,
                                        .deadline = now + picture_patience_seconds},
                                       request.stopping);
    Response response{200, Png ? "image/png" : "image/jpeg", shot->bytes};
    response.headers.set("X-Vitrine-Frame", std::to_string(shot->frame));
    response.headers.set("X-Vitrine-Revision", std::to_string(shot->revision));
    return response;
}

bool send_part(http::Sink& sink, const Shot& shot) {
    return sink.write({fmt::format("--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {}\r\n"
                                   "X-Vitrine-Frame: {}\r\nX-Vitrine-Revision: {}\r\n\r\n",
                                   shot.bytes.size(), shot.frame, shot.revision),
                       shot.bytes, "\r\n"});
}

void stream_frames(const Request& request, Gate& gate, LiveShow& live, Screenshots& screenshots,
                   Framing framing, double fps, http::Sink& sink) {
    // The first part shows every change that was answered before, as a screenshot does.
    std::uint64_t sequence = live.snapshot().sequence;
    std::shared_ptr<const Shot> shot;
    bool repeated = false;
    for (double beat = monotonic_now();
         sleep_until(beat, request.stopping) && gate.holds(request.token);) {
        // A browser shows a part only when the next has begun, so a still picture is soon sent
        // again.
        const double now = monotonic_now();
        const double patience = repeated ? 1 : 0.1;
        const std::uint64_t last = shot ? shot->frame : 0;
        try {
            shot = screenshots.take(framing,
                                    {sequence, last, now + patience, beat, now + patience + 1},
                                    request.stopping);
            sequence = 0;
        } catch (const Problem&) {
            // The stream outlasts a renderer that hangs or is being replaced.
            if (!sink.alive()) return;
        }
        if (shot && !send_part(sink, *shot)) return;
        repeated = shot && shot->frame == last;
        beat = next_beat(beat, fps);
    }
}

double stream_rate(const Request& request) {
    return query_number(request, "fps", 0.1, 240).value_or(30);
}

Response get_stream(const Request& request, Gate& gate, LiveShow& live, Screenshots& screenshots,
                    Screens& screens, Viewers& viewers) {
    const Framing framing = framing_of(request, screenshots, screens, false);
    const double fps = stream_rate(request);
    Response response{200, "multipart/x-mixed-replace; boundary=frame"};
    response.stream = [&live, &screenshots, &gate, request, framing, fps,
                       seat = viewers.join_stream(framing, is_guest(request))](http::Sink& sink) {
        stream_frames(request, gate, live, screenshots, framing, fps, sink);
    };
    return response;
}

/// Each viewer's film begins at time 0. With `seconds`, it ends before the first frame due then.
void stream_video(const Request& request, Gate& gate, VideoStream& video, VideoStream::Place place,
                  std::optional<double> seconds, http::Sink& sink) {
    std::optional<std::uint64_t> start;
    while (!request.stopping.stop_requested() && gate.holds(request.token) && sink.alive()) {
        const auto fragment = video.next(place, request.stopping);
        if (!fragment) continue;
        if (!start) {
            start = fragment->ticks;
            if (!sink.write(video.header())) return;
        } else if (seconds && static_cast<double>(fragment->ticks - *start + 1) >=
                                  *seconds * mp4_ticks_a_second) {
            return;
        }
        if (!sink.write({fragment->head_since(*start), fragment->data})) return;
    }
}

Response get_video(const Request& request, Gate& gate, Screenshots& screenshots, Screens& screens,
                   Viewers& viewers) {
    constexpr double longest_seconds = 86'400;
    Framing framing = framing_of(request, screenshots, screens, false);
    framing.quality = Framing::unencoded;
    const auto seconds = query_number(request, "seconds", 0.1, longest_seconds);
    const auto video = viewers.join_video(screenshots, framing, stream_rate(request));
    Response response{200, "video/mp4"};
    response.stream = [&gate, request, video, seconds,
                       place = video->join(request.stopping)](http::Sink& sink) {
        try {
            stream_video(request, gate, *video, place, seconds, sink);
        } catch (const Problem&) {
            // The encoder has failed, and the log says why. What was sent is a whole film.
        }
    };
    return response;
}

}  // namespace

Endpoints picture_endpoints() {
    return {
        {"GET", "/api/v1/screenshot.png", Audience::Owner, call<screenshot<true>>},
        {"GET", "/api/v1/screenshot.jpg", Audience::Guest, call<screenshot<false>>},
        {"GET", "/api/v1/stream.mjpg", Audience::Guest, call<get_stream>},
        {"GET", "/api/v1/stream.mp4", Audience::Owner, call<get_video>},
    };
}

}  // namespace vitrine

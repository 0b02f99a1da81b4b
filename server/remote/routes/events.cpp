#include "base/clock.hpp"
#include "base/periodic_task.hpp"
#include "remote/routes/exchange.hpp"
#include "viewers/event_stream.hpp"

namespace vitrine {
namespace {

/// However fast changes come, a listener is sent no more than a person could see.
constexpr double event_gap_seconds = 0.025;

Response get_events(const Request& request, Gate& gate, EventSources& sources, Viewers& viewers) {
    Response response{200, "text/event-stream"};
    response.stream = [&sources, &gate, request,
                       seat = viewers.listen(is_guest(request))](http::Sink& sink) {
        EventStream events(sources, is_guest(request));
        do {
            const std::string text = events.next(request.stopping);
            if (!gate.holds(request.token) || !(text.empty() ? sink.alive() : sink.write(text)))
                return;
        } while (sleep_until(monotonic_now() + event_gap_seconds, request.stopping));
    };
    return response;
}

}  // namespace

Endpoints event_endpoints() {
    return {{"GET", "/api/v1/events", Audience::Guest, call<get_events>}};
}

}  // namespace vitrine

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "remote/routes/exchange.hpp"

namespace vitrine {
namespace {

/// However fast changes come, a listener is sent no more than a person could see.
constexpr double event_gap_seconds = 0.025;

class EventStream {
public:
    EventStream(Venue& venue, bool guest) : venue_(venue), guest_(guest) {}

    /// Waits a second at most, and returns the events that are due.
    std::string next(const std::stop_token& stop) {
        const ChangeFeed::Editions before = std::exchange(seen_, venue_.changes.wait(seen_, stop));
        const auto changed = [&](Topic topic) {
            const auto index = static_cast<std::size_t>(topic);
            return before.at(index) != seen_.at(index);
        };
        std::string text;
        for (std::size_t index = 0; index < topic_names.size(); ++index) {
            const auto topic = static_cast<Topic>(index);
            // What is open to guests follows from the effects on screen.
            const bool due = changed(topic) || (topic == Topic::Guests && changed(Topic::Show));
            const bool open =
                topic == Topic::Show || topic == Topic::Status || topic == Topic::Guests;
            if (!due || (guest_ && !open)) continue;
            std::string data = print_json(state(topic));
            if (topic == Topic::Guests && std::exchange(guests_, data) == data) continue;
            text += std::string("event: ") + topic_names.at(index) + "\ndata: " + data + "\n\n";
        }
        return text;
    }

private:
    Json state(Topic topic) {
        switch (topic) {
            case Topic::Show: return show_json(venue_.stage.view());
            case Topic::Effects: return effects_json(*venue_.catalog.effects(), false);
            case Topic::Status: return venue_.status();
            case Topic::Images: return venue_.images.json();
            case Topic::Presets: return venue_.presets.list();
            case Topic::Playlist: return venue_.conductor.playlist();
            case Topic::Schedule: return venue_.conductor.schedule();
            case Topic::Guests: return venue_.guests.json();
            case Topic::Log: break;
        }
        Json entries = venue_.journal.entries(logged_);
        if (!entries.empty()) logged_ = entries.back().at("id");
        return entries;
    }

    Venue& venue_;
    bool guest_;
    ChangeFeed::Editions seen_{};
    std::uint64_t logged_ = 0;
    std::string guests_;
};

Response get_events(const Site& site, const Request& request) {
    Response response{200, "text/event-stream"};
    response.stream = [&site, request,
                       seat = site.venue.viewers.listen(is_guest(request))](http::Sink& sink) {
        EventStream events(site.venue, is_guest(request));
        do {
            const std::string text = events.next(request.stopping);
            if (!site.gate.holds(request.token) ||
                !(text.empty() ? sink.alive() : sink.write(text)))
                return;
        } while (sleep_until(monotonic_now() + event_gap_seconds, request.stopping));
    };
    return response;
}

}  // namespace

Endpoints event_endpoints() {
    return {{"GET", "/api/v1/events", Audience::Guest, get_events}};
}

}  // namespace vitrine

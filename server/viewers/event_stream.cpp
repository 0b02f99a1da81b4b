#include "viewers/event_stream.hpp"

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "show/views.hpp"

namespace vitrine {

std::string EventStream::next(const std::stop_token& stop) {
    const ChangeFeed::Editions before = std::exchange(seen_, from_.changes.wait(seen_, stop));
    const auto changed = [&](Topic topic) {
        const auto index = static_cast<std::size_t>(topic);
        return before.at(index) != seen_.at(index);
    };
    std::string text;
    for (std::size_t index = 0; index < topic_names.size(); ++index) {
        const auto topic = static_cast<Topic>(index);
        // What is open to guests follows from the effects on screen, and a rule's problems from
        // what it plays.
        const bool follows =
            (topic == Topic::Guests && changed(Topic::Show)) ||
            (topic == Topic::Schedule &&
             (changed(Topic::Playlist) || changed(Topic::Presets) || changed(Topic::Effects)));
        const bool due = changed(topic) || follows;
        const bool open = topic == Topic::Show || topic == Topic::Status || topic == Topic::Guests;
        if (!due || (guest_ && !open)) continue;
        std::string data = print_json(state(topic));
        const bool may_repeat = topic == Topic::Guests || topic == Topic::Schedule;
        if (may_repeat && std::exchange(sent_[topic], data) == data) continue;
        text += std::string("event: ") + topic_names.at(index) + "\ndata: " + data + "\n\n";
    }
    return text;
}

Json EventStream::state(Topic topic) {
    switch (topic) {
        case Topic::Show: {
            const ShowSnapshot now = from_.live.snapshot();
            return show_json(*now.show, now.library, monotonic_now());
        }
        case Topic::Effects: return effects_json(*from_.catalog.effects(), false);
        case Topic::Status: return from_.health.status();
        case Topic::Images: return from_.images.json();
        case Topic::Presets: return from_.presets.list();
        case Topic::Playlist: return from_.playlist.json();
        case Topic::Playlists: return from_.playlist.named_json();
        case Topic::History: return from_.history.json();
        case Topic::Schedule: return from_.scheduler.json();
        case Topic::Guests: return from_.guests.json();
        case Topic::Fonts: return from_.fonts.uploaded_json();
        case Topic::Sources: return from_.sources.json();
        case Topic::Screens: return from_.screens.json();
        case Topic::Signals: return from_.signals.json();
        case Topic::Tempo: return from_.tempo.json();
        case Topic::Audio: return from_.audio.json();
        case Topic::Feeds: return from_.feeds.json();
        case Topic::Midi: return from_.midi.json();
        case Topic::Fleet: return from_.fleet.json();
        case Topic::Log:
        case Topic::Scene: break;
    }
    Json entries = from_.log.entries(logged_);
    if (!entries.empty()) logged_ = entries.back().at("id");
    return entries;
}

}  // namespace vitrine

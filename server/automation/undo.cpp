#include "automation/undo.hpp"

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "show/stored.hpp"

namespace vitrine {

Change Undo::go(History::Way way, std::optional<std::uint64_t> id) {
    const std::lock_guard turn(going_);
    Change change = history_.find(way, id);
    switch (change.subject) {
        case Change::Subject::Layers: exchange_layers(change); break;
        case Change::Subject::Schedule: scheduler_.exchange(change); break;
        case Change::Subject::Playlist:
            playlist_.exchange(change,
                               std::bind_front(&Scheduler::require_unused_playlist, &scheduler_));
            break;
        case Change::Subject::Preset: {
            const auto names = presets_.lock_names();
            if (!change.state) references_.require_unused(change.name);
            presets_.exchange(change);
            break;
        }
    }
    history_.turn(way, change);
    return change;
}

void Undo::exchange_layers(Change& change) {
    const ShowSnapshot done = live_.change(Author::Undo, [&](Show& show, Context& context) {
        restore_layers(show, *change.state, context);
    });
    change.state =
        std::make_shared<const Json>(stored_show(*done.replaced, monotonic_now()).at("layers"));
}

}  // namespace vitrine

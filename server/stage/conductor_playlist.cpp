#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "base/clock.hpp"
#include "show/commands.hpp"
#include "stage/conductor.hpp"

namespace vitrine {

Json Conductor::playlist() {
    const std::lock_guard lock(mutex_);
    notice_people();
    Json skipped = Json::array();
    for (const auto& [index, reason] : skipped_) {
        skipped.push_back({{"index", index}, {"reason", reason}});
    }
    const std::optional<double> due = run_.due();
    Json json = playlist_json(run_.playlist());
    json["state"] = {{"index", run_.index() ? Json(*run_.index()) : Json()},
                     {"held", run_.held()},
                     {"remaining", due ? Json(std::max(0.0, *due - monotonic_now())) : Json()},
                     {"skipped", std::move(skipped)}};
    return json;
}

void Conductor::replace_playlist(const Json& body) {
    Playlist playlist = parse_playlist(body);
    const Holdings library = stage_.view().library;
    const std::lock_guard lock(mutex_);
    for (std::size_t i = 0; i < playlist.entries.size(); ++i) {
        const PlaylistEntry& entry = playlist.entries[i];
        require_preset(entry.preset, fmt::format("entries[{}].preset", i));
        if (entry.transition.empty() ||
            std::ranges::count(run_.playlist().entries, entry.transition,
                               &PlaylistEntry::transition) > 0) {
            continue;
        }
        Context context{0, library};
        read_fade({{"transition", entry.transition}}, context);
    }
    notice_people();
    store_playlist(std::move(playlist));
    if (const std::optional<double> due = run_.due(); due && *due <= monotonic_now()) step(1);
    task_->wake();
}

void Conductor::store_playlist(Playlist playlist) {
    if (playlist != run_.playlist()) folder_.save("playlist.json", playlist_json(playlist));
    // With no playlist to bring it back, the show that is left standing must be on disk.
    if (run_.playlist().playing && !playlist.playing) stage_.count_edit();
    if (playlist.entries != run_.playlist().entries) skipped_.clear();
    run_.replace(std::move(playlist), monotonic_now());
    changes_.announce(Topic::Playlist);
}

void Conductor::skip(int direction) {
    const std::lock_guard lock(mutex_);
    if (run_.playlist().entries.empty()) throw Problem(Cause::Conflict, "the playlist is empty");
    notice_people();
    if (!step(direction)) {
        throw Problem(Cause::Conflict,
                      "no entry of the playlist can be shown: " + skipped_.begin()->second);
    }
    if (!run_.playlist().playing) stage_.count_edit();
    task_->wake();
}

void Conductor::notice_people() {
    const double touched = stage_.last_touched();
    if (std::exchange(noticed_, touched) == touched || !run_.playlist().playing) return;
    run_.hold(touched);
    changes_.announce(Topic::Playlist);
}

/// Returns whether any entry could be shown.
bool Conductor::step(int direction) {
    // A start ends a hold too, and the show that was saved may be from the middle of one.
    const bool resuming = run_.held() || !started_;
    bool shown = false;
    // A shuffle may deal a new round in mid-search, so every entry comes up only within two.
    const std::size_t tries = run_.playlist().entries.size() * (run_.playlist().shuffle ? 2 : 1);
    for (std::size_t left = tries; left > 0 && !shown; --left) {
        const std::size_t index = run_.step(direction, monotonic_now());
        const PlaylistEntry& entry = run_.playlist().entries[index];
        try {
            recall_entry(entry, resuming);
            skipped_.erase(index);
            shown = true;
        } catch (const Problem& problem) {
            if (std::exchange(skipped_[index], problem.what()) == problem.what()) continue;
            spdlog::warn("the playlist skips the preset {}: {}", quote(entry.preset),
                         problem.what());
        }
    }
    changes_.announce(Topic::Playlist);
    return shown;
}

void Conductor::recall_entry(const PlaylistEntry& entry, bool resuming) {
    Json fade{{"fade", started_ ? entry.fade : 0}};
    // A transition that has failed is no reason to miss the entry.
    const auto try_transition = [&](Show&, Context& context) {
        context.new_effects.insert(entry.transition);
    };
    const Holdings library = stage_.change(Author::Machine, try_transition).library;
    if (library.can_show(entry.transition) &&
        library.effect(entry.transition)->kind == EffectKind::Transition) {
        fade["transition"] = entry.transition;
    }
    std::vector<std::string> lost;
    const Command recall = presets_.recall(entry.preset, fade, Author::Machine, lost);
    stage_.change(Author::Machine, [&](Show& show, Context& context) {
        // A kiosk that someone left paused must come back to life.
        if (resuming) move_output(show, {.paused = false}, 0, context.now);
        recall(show, context);
    });
    for (const std::string& loss : lost) {
        spdlog::debug("the preset {}: {}", quote(entry.preset), loss);
    }
}

}  // namespace vitrine

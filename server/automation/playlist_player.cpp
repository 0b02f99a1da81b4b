#include "automation/playlist_player.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>
#include <random>

#include "base/clock.hpp"
#include "show/commands.hpp"

namespace vitrine {

void require_preset(Presets& presets, const std::string& name, const std::string& field) {
    if (presets.exists(name)) return;
    throw Problem(
        Cause::WrongValue,
        fmt::format("{}: there is no preset {}; GET /presets lists them", field, quote(name)));
}

PlaylistPlayer::PlaylistPlayer(DataFolder& folder, LiveShow& live, Presets& presets,
                               ChangeFeed& changes)
    : folder_(folder), live_(live), presets_(presets), changes_(changes) {
    State first{PlaylistRun(std::random_device()())};
    const auto complaint = folder_.load("playlist.json", [&](const Json& json) {
        first.run.replace(parse_playlist(json), monotonic_now());
    });
    if (complaint) spdlog::error("{}", *complaint);
    publish(std::move(first));
}

void PlaylistPlayer::start() {
    step(1, When::IfDue);
    started_ = true;
    task_.emplace([this](double now) { return tick(now); });
}

PlaylistPlayer::State PlaylistPlayer::state() const {
    std::unique_lock lock(mutex_);
    const std::shared_ptr<const State> published = state_;
    lock.unlock();
    State state = *published;
    const double touched = live_.last_touched();
    if (std::exchange(state.noticed, touched) != touched) state.run.hold(touched);
    return state;
}

void PlaylistPlayer::publish(State state) {
    const std::lock_guard lock(mutex_);
    state_ = std::make_shared<State>(std::move(state));
    changes_.announce(Topic::Playlist);
}

double PlaylistPlayer::tick(double now) {
    step(1, When::IfDue);
    return std::min(now + 0.25, state().run.due().value_or(now + 1));
}

Json PlaylistPlayer::json() const {
    const State now = state();
    Json skipped = Json::array();
    for (const auto& [index, reason] : now.skipped) {
        skipped.push_back({{"index", index}, {"reason", reason}});
    }
    const std::optional<double> due = now.run.due();
    Json json = playlist_json(now.run.playlist());
    json["state"] = {{"index", now.run.index() ? Json(*now.run.index()) : Json()},
                     {"held", now.run.held()},
                     {"remaining", due ? Json(std::max(0.0, *due - monotonic_now())) : Json()},
                     {"skipped", std::move(skipped)}};
    return json;
}

void PlaylistPlayer::replace(const Json& body) {
    Playlist playlist = parse_playlist(body);
    const LibrarySnapshot library = live_.snapshot().library;
    auto turn = presets_.lock_names();
    State next = state();
    // What has gone missing since it was named does not stand in the way of other edits.
    const std::vector<PlaylistEntry>& old = next.run.playlist().entries;
    for (std::size_t i = 0; i < playlist.entries.size(); ++i) {
        const PlaylistEntry& entry = playlist.entries[i];
        if (std::ranges::count(old, entry.preset, &PlaylistEntry::preset) == 0)
            require_preset(presets_, entry.preset, fmt::format("entries[{}].preset", i));
        if (!entry.transition.empty() &&
            std::ranges::count(old, entry.transition, &PlaylistEntry::transition) == 0) {
            Context context{0, library};
            read_fade({{"transition", entry.transition}}, context);
        }
    }
    if (playlist != next.run.playlist()) folder_.save("playlist.json", playlist_json(playlist));
    store(next, std::move(playlist));
    turn.unlock();
    step(1, When::IfDue);
    if (task_) task_->wake();
}

void PlaylistPlayer::set_playing(bool playing) {
    const auto turn = presets_.lock_names();
    State next = state();
    Playlist playlist = next.run.playlist();
    try {
        if (std::exchange(playlist.playing, playing) != playing)
            folder_.save("playlist.json", playlist_json(playlist));
    } catch (const Problem& problem) {
        spdlog::warn("{}", problem.what());
    }
    store(next, std::move(playlist));
}

void PlaylistPlayer::store(State& state, Playlist playlist) {
    // With no playlist to bring it back, the show that is left standing must be on disk.
    if (state.run.playlist().playing && !playlist.playing) live_.count_edit();
    if (playlist.entries != state.run.playlist().entries) state.skipped.clear();
    state.run.replace(std::move(playlist), monotonic_now());
    publish(std::move(state));
}

void PlaylistPlayer::skip(int direction) {
    const bool shown = step(direction, When::Now);
    const State now = state();
    if (!shown && now.skipped.empty()) throw Problem(Cause::Conflict, "the playlist is empty");
    if (!shown) {
        throw Problem(Cause::Conflict,
                      "no entry of the playlist can be shown: " + now.skipped.begin()->second);
    }
    if (!now.run.playlist().playing) live_.count_edit();
    if (task_) task_->wake();
}

bool PlaylistPlayer::step(int direction, When when) {
    for (SlowChecks checks;; live_.run(checks)) {
        const auto turn = presets_.lock_names();
        State next = state();
        const std::optional<double> due = next.run.due();
        if (when == When::IfDue && !(due && *due <= monotonic_now())) {
            // Only holders of the names' lock replace state_.
            if (next.run.held() && next.noticed != state_->noticed) publish(std::move(next));
            return false;
        }

        // A start ends a hold too, and the show that was saved may be from the middle of one.
        const bool resuming = next.run.held() || !started_;
        const Playlist& playlist = next.run.playlist();
        std::vector<std::size_t> newly_skipped;
        bool shown = false;
        // A shuffle may deal a new round in mid-search, so every entry comes up only within two.
        for (std::size_t left = playlist.entries.size() * (playlist.shuffle ? 2 : 1);
             left > 0 && !shown && !checks.unanswered(); --left) {
            const std::size_t index = next.run.step(direction, monotonic_now());
            try {
                shown = recall(playlist.entries[index], resuming, checks);
                next.skipped.erase(index);
            } catch (const Problem& problem) {
                if (std::exchange(next.skipped[index], problem.what()) != problem.what())
                    newly_skipped.push_back(index);
            }
        }
        if (checks.unanswered()) continue;
        next.run.set_clip_seconds(shown ? live_.longest_clip_seconds() : 0);
        for (const std::size_t index : newly_skipped) {
            spdlog::warn("the playlist skips the preset {}: {}",
                         quote(playlist.entries[index].preset), next.skipped[index]);
        }
        publish(std::move(next));
        return shown;
    }
}

bool PlaylistPlayer::recall(const PlaylistEntry& entry, bool resuming, SlowChecks& checks) {
    Json fade{{"fade", started_ ? entry.fade : 0}};
    // A transition that has failed is no reason to miss the entry.
    const LibrarySnapshot library = live_.snapshot().library;
    if (library.can_show(entry.transition) &&
        library.effect(entry.transition)->kind == EffectKind::Transition) {
        fade["transition"] = entry.transition;
    }

    std::vector<std::string> lost;
    const Command recall = presets_.recall(entry.preset, fade, MissingEffects::Refuse, lost);
    const auto command = [&](Show& show, Context& context) {
        // A kiosk that someone left paused must come back to life.
        if (resuming) move_output(show, {.paused = false}, 0, context.now);
        recall(show, context);
    };
    if (!live_.try_change(Author::Machine, command, checks)) return false;
    for (const std::string& loss : lost) {
        spdlog::debug("the preset {}: {}", quote(entry.preset), loss);
    }
    return true;
}

bool PlaylistPlayer::names(const std::string& preset) const {
    const State now = state();
    return std::ranges::count(now.run.playlist().entries, preset, &PlaylistEntry::preset) > 0;
}

void PlaylistPlayer::follow_rename(const std::string& from, const std::string& to) {
    if (!names(from)) return;
    State next = state();
    next.run.rename(from, to);
    folder_.save("playlist.json", playlist_json(next.run.playlist()));
    publish(std::move(next));
}

}  // namespace vitrine

#include "automation/playlist_player.hpp"

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>
#include <random>

#include "base/clock.hpp"
#include "show/commands.hpp"

namespace vitrine {

PlaylistPlayer::PlaylistPlayer(DataFolder& folder, LiveShow& live, Presets& presets,
                               History& history, ChangeFeed& changes)
    : folder_(folder), live_(live), presets_(presets), history_(history), changes_(changes) {
    publish({PlaylistRun(std::random_device()())});
    adopt(load_playlists(folder_), Hold::End);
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
    if (std::exchange(state.noticed, touched) != touched && !state.owes_entry)
        state.run.hold(touched);
    return state;
}

std::shared_ptr<const Playlists> PlaylistPlayer::lists() const {
    const std::lock_guard lock(mutex_);
    return state_->lists;
}

void PlaylistPlayer::publish(State state) {
    const std::lock_guard lock(mutex_);
    const bool concerns_named = !state_ || state.lists != state_->lists || !state.running.empty() ||
                                !state_->running.empty();
    state_ = std::make_shared<State>(std::move(state));
    if (concerns_named) changes_.announce(Topic::Playlists);
    changes_.announce(Topic::Playlist);
}

double PlaylistPlayer::tick(double now) {
    step(1, When::IfDue);
    constexpr double longest_wait = 0.25;
    if (live_.inserting()) return now + longest_wait;
    return std::min(now + longest_wait, state().run.due().value_or(now + 1));
}

void PlaylistPlayer::step_if_due() {
    step(1, When::IfDue);
    if (task_) task_->wake();
}

void PlaylistPlayer::adopt(Playlists lists, Hold hold) {
    State next = state();
    const bool was_playing = next.run.playlist().playing;
    next.owes_entry = false;
    std::string running = lists.contains(next.running) ? next.running : "";
    for (const auto& [name, list] : lists) {
        if (list.playing) running = name;
    }
    if (std::exchange(next.running, running) != running) next.run.replace({}, monotonic_now());

    const Playlist& playlist = lists.at(running);
    // With no playlist to bring it back, the show that is left standing must be on disk.
    if (was_playing && !playlist.playing) live_.count_edit();
    if (playlist.entries != next.run.playlist().entries) next.skipped.clear();
    if (playlist != next.run.playlist() || hold == Hold::End)
        next.run.replace(playlist, monotonic_now(), hold);
    next.lists = std::make_shared<const Playlists>(std::move(lists));
    publish(std::move(next));
}

void PlaylistPlayer::delay(double seconds) {
    const auto turn = presets_.lock_names();
    State next = state();
    next.run.delay(monotonic_now() + seconds);
    publish(std::move(next));
}

void PlaylistPlayer::set_suspended(bool suspended) {
    const auto turn = presets_.lock_names();
    State next = state();
    next.run.set_suspended(suspended, monotonic_now());
    publish(std::move(next));
}

std::string PlaylistPlayer::skip(int direction, const std::string& name) {
    auto turn = presets_.lock_names();
    State now = state();
    const Playlist& asked = now.list(name);
    if (name != now.running && !now.run.playlist().playing) {
        now.run.replace({}, monotonic_now());
        now.run.replace(asked, monotonic_now());
        now.running = name;
        now.skipped.clear();
        publish(now);
    } else if (name != now.running && !name.empty()) {
        throw Problem(Cause::Conflict, playlist_words(now.running) + " is playing; stop it first");
    }
    turn.unlock();

    const bool shown = step(direction, When::Now);
    now = state();
    if (!shown && now.skipped.empty())
        throw Problem(Cause::Conflict, playlist_words(now.running) + " is empty");
    if (!shown) {
        throw Problem(Cause::Conflict,
                      fmt::format("no entry of {} can be shown: {}", playlist_words(now.running),
                                  now.skipped.begin()->second));
    }
    if (!now.run.playlist().playing) live_.count_edit();
    if (task_) task_->wake();
    return now.running;
}

bool PlaylistPlayer::step(int direction, When when) {
    for (SlowChecks checks;; live_.run(checks)) {
        const auto turn = presets_.lock_names();
        State next = state();
        const std::optional<double> due = next.run.due();
        if (when == When::IfDue && (!due || *due > monotonic_now() || live_.inserting())) {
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
        next.owes_entry = false;
        next.run.set_clip_seconds(shown ? live_.longest_clip_seconds(live_.snapshot()) : 0);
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

}  // namespace vitrine

// The half of PlaylistPlayer that reads and edits the playlists.

#include <spdlog/spdlog.h>

#include <nlohmann/json.hpp>

#include "automation/playlist_player.hpp"
#include "base/clock.hpp"
#include "show/commands.hpp"
#include "store/names.hpp"

namespace vitrine {
namespace {

Playlists with_playlist(Playlists lists, const std::string& name,
                        std::optional<Playlist> playlist) {
    for (auto& [other, list] : lists) {
        list.playing = list.playing && !(playlist && playlist->playing);
    }
    if (playlist) {
        lists[name] = std::move(*playlist);
    } else {
        lists.erase(name);
    }
    return lists;
}

}  // namespace

std::string playlist_words(const std::string& name) {
    return name.empty() ? "the playlist" : "the playlist " + quote(name);
}

void require_preset(Presets& presets, const std::string& name, const std::string& field) {
    if (presets.exists(name)) return;
    throw Problem(
        Cause::WrongValue,
        fmt::format("{}: there is no preset {}; GET /presets lists them", field, quote(name)));
}

const Playlist& PlaylistPlayer::State::list(const std::string& name) const {
    if (!lists->contains(name))
        throw Problem(Cause::NotFound, "there is no playlist " + quote(name));
    return lists->at(name);
}

Json PlaylistPlayer::State::json(const std::string& name) const {
    Json json = playlist_json(list(name));
    if (!name.empty()) json["name"] = name;
    Json& state = json["state"];
    state = {
        {"index", nullptr}, {"held", false}, {"remaining", nullptr}, {"skipped", Json::array()}};
    if (name != running) return json;

    if (const std::optional<std::size_t> index = run.index()) state["index"] = *index;
    if (const std::optional<double> due = run.due())
        state["remaining"] = std::max(0.0, *due - monotonic_now());
    state["held"] = run.held();
    for (const auto& [index, reason] : skipped) {
        state["skipped"].push_back({{"index", index}, {"reason", reason}});
    }
    return json;
}

bool PlaylistPlayer::exists(const std::string& name) const {
    return lists()->contains(name);
}

Json PlaylistPlayer::json(const std::string& name) const {
    return state().json(name);
}

Json PlaylistPlayer::named_json() const {
    const State now = state();
    std::vector<std::string> names;
    for (const auto& [name, list] : *now.lists) {
        if (!name.empty()) names.push_back(name);
    }
    std::ranges::sort(names, name_before);
    Json all = Json::array();
    for (const std::string& name : names) {
        all.push_back(now.json(name));
    }
    return all;
}

std::string PlaylistPlayer::problem(const std::string& name) const {
    const std::shared_ptr<const Playlists> all = lists();
    if (!all->contains(name)) return "there is no playlist " + quote(name);
    const LibrarySnapshot library = live_.snapshot().library;
    std::string reason;
    for (const PlaylistEntry& entry : all->at(name).entries) {
        reason = presets_.problem(entry.preset, library);
        if (reason.empty()) return "";
    }
    return playlist_words(name) +
           (reason.empty() ? " is empty" : " has nothing to show: " + reason);
}

void PlaylistPlayer::replace(const std::string& name, const Json& body, Hold hold) {
    if (!name.empty()) check_name("a playlist", name);
    Playlist playlist = parse_playlist(body);
    const LibrarySnapshot library = live_.snapshot().library;
    auto turn = presets_.lock_names();
    const std::shared_ptr<const Playlists> all = lists();
    if (!all->contains(name) && all->size() > max_named_playlists) {
        throw Problem(Cause::Conflict,
                      fmt::format("there is room for {} named playlists; delete one first",
                                  max_named_playlists));
    }
    // What has gone missing since it was named does not stand in the way of other edits.
    const std::vector<PlaylistEntry> old =
        all->contains(name) ? all->at(name).entries : Playlist().entries;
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
    if (auto change = store(name, std::move(playlist), hold)) history_.note(std::move(*change));
    turn.unlock();
    step_if_due();
}

void PlaylistPlayer::remove(const std::string& name, const RemovalCheck& check) {
    const auto turn = presets_.lock_names();
    check(name);
    state().list(name);
    if (auto change = store(name, std::nullopt, Hold::Keep)) history_.note(std::move(*change));
}

void PlaylistPlayer::exchange(Change& change, const RemovalCheck& check) {
    auto turn = presets_.lock_names();
    if (!change.state) check(change.name);
    const std::shared_ptr<const Playlists> all = lists();
    std::optional<Playlist> playlist;
    if (change.state) {
        playlist = parse_playlist(*change.state);
        if (!change.state->contains("playing"))
            playlist->playing = all->contains(change.name) && all->at(change.name).playing;
    }
    if (auto back = store(change.name, std::move(playlist), Hold::Keep)) change.state = back->state;
    turn.unlock();
    step_if_due();
}

std::optional<Change> PlaylistPlayer::store(const std::string& name,
                                            std::optional<Playlist> playlist, Hold hold) {
    const std::shared_ptr<const Playlists> before = lists();
    Playlists after = with_playlist(*before, name, playlist);
    save_playlists(folder_, *before, after);
    // An edit of one playlist leaves the hold on another.
    adopt(std::move(after), playlist && playlist->playing ? hold : Hold::Keep);

    Change change{Change::Subject::Playlist, name, playlist ? "making" : deleting_label};
    if (!before->contains(name)) return playlist ? std::optional(change) : std::nullopt;
    Playlist old = before->at(name);
    Json state = playlist_json(old);
    if (playlist) {
        // Playing and stopping are no edits, and undoing an edit does not overrule the schedule.
        if (std::exchange(old.playing, playlist->playing) == playlist->playing)
            state.erase("playing");
        if (old == *playlist) return std::nullopt;
        change.label = changing_label;
    }
    change.state = std::make_shared<const Json>(std::move(state));
    return change;
}

void PlaylistPlayer::play(const std::optional<std::string>& name) {
    auto turn = presets_.lock_names();
    const State now = state();
    Playlist playlist = now.list(name.value_or(now.running));
    playlist.playing = name.has_value();
    Playlists after = with_playlist(*now.lists, name.value_or(now.running), std::move(playlist));
    try {
        save_playlists(folder_, *now.lists, after);
    } catch (const Problem& problem) {
        spdlog::warn("{}", problem.what());
    }
    adopt(std::move(after), Hold::End);
    // Only holders of the names' lock replace state_.
    State next = *state_;
    next.owes_entry = next.run.due() && !next.run.index();
    publish(std::move(next));
    turn.unlock();
    step_if_due();
}

void PlaylistPlayer::play_examples() {
    const std::string name = "Examples";
    Json entries = Json::array();
    for (const StoredPreset& example : presets_.examples()) {
        entries.push_back(
            {{"preset", std::string(example_prefix) + example.name}, {"seconds", 20}});
    }
    const auto turn = presets_.lock_names();
    const std::shared_ptr<const Playlists> all = lists();
    Playlist playlist =
        all->contains(name) ? all->at(name) : parse_playlist({{"entries", entries}});
    playlist.playing = true;
    adopt(with_playlist(*all, name, std::move(playlist)), Hold::End);
}

std::vector<std::string> PlaylistPlayer::naming(const std::string& preset) const {
    const std::shared_ptr<const Playlists> all = lists();
    std::vector<std::string> names;
    for (const auto& [name, list] : *all) {
        if (std::ranges::count(list.entries, preset, &PlaylistEntry::preset) > 0)
            names.push_back(name);
    }
    return names;
}

void PlaylistPlayer::follow_rename(const std::string& from, const std::string& to) {
    State next = state();
    Playlists after = *next.lists;
    for (auto& [name, list] : after) {
        for (PlaylistEntry& entry : list.entries) {
            if (entry.preset == from) entry.preset = to;
        }
    }
    save_playlists(folder_, *next.lists, after);
    next.lists = std::make_shared<const Playlists>(std::move(after));
    next.run.rename(from, to);
    publish(std::move(next));
}

}  // namespace vitrine

#include "automation/playlist.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <random>

#include "show/show.hpp"

namespace vitrine {
namespace {

constexpr double min_entry_seconds = 0.1;
constexpr double max_wait_seconds = 1e7;

PlaylistEntry parse_entry(const Json& json, const std::string& field) {
    expect_object(json, field, {"preset", "seconds", "fade", "transition", "until"});
    PlaylistEntry entry{read_string(required(json, field, "preset"), field + ".preset")};
    if (const Json* seconds = member(json, "seconds")) {
        entry.seconds =
            read_number(*seconds, field + ".seconds", min_entry_seconds, max_wait_seconds);
    }
    entry.fade = std::min(entry.fade, entry.seconds / 2);
    if (const Json* fade = member(json, "fade")) {
        entry.fade = read_number(*fade, field + ".fade", 0, max_fade_seconds);
    }
    if (const Json* id = member(json, "transition"); id && !id->is_null()) {
        entry.transition = read_string(*id, field + ".transition");
    }
    if (const Json* until = member(json, "until"); until && !until->is_null()) {
        if (*until != "clip") refuse(field + ".until", "\"clip\" or null", *until);
        entry.until_clip = true;
    }
    return entry;
}

}  // namespace

Playlist parse_playlist(const Json& json) {
    expect_object(json, "the playlist", {"playing", "shuffle", "idle_seconds", "entries", "state"});
    Playlist playlist;
    if (const Json* v = member(json, "playing")) playlist.playing = read_bool(*v, "playing");
    if (const Json* v = member(json, "shuffle")) playlist.shuffle = read_bool(*v, "shuffle");
    if (const Json* v = member(json, "idle_seconds")) {
        playlist.idle_seconds = read_number(*v, "idle_seconds", 0, max_wait_seconds);
    }
    const Json& entries = required(json, "the playlist", "entries");
    if (!entries.is_array() || entries.size() > max_playlist_entries) {
        refuse("entries", fmt::format("a list of at most {} entries", max_playlist_entries),
               entries);
    }
    for (const Json& entry : entries) {
        playlist.entries.push_back(
            parse_entry(entry, fmt::format("entries[{}]", playlist.entries.size())));
    }
    return playlist;
}

Json playlist_json(const Playlist& playlist) {
    Json entries = Json::array();
    for (const PlaylistEntry& entry : playlist.entries) {
        entries.push_back(
            {{"preset", entry.preset},
             {"seconds", plain_number(entry.seconds)},
             {"fade", plain_number(entry.fade)},
             {"transition", entry.transition.empty() ? Json() : Json(entry.transition)}});
        if (entry.until_clip) entries.back()["until"] = "clip";
    }
    return {{"playing", playlist.playing},
            {"shuffle", playlist.shuffle},
            {"idle_seconds", plain_number(playlist.idle_seconds)},
            {"entries", std::move(entries)}};
}

void PlaylistRun::deal() {
    order_.resize(playlist_.entries.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (playlist_.shuffle) std::ranges::shuffle(order_, std::mt19937_64(seed_++));
}

void PlaylistRun::replace(Playlist playlist, double now) {
    const std::optional<std::size_t> was = index();
    const Playlist before = std::exchange(playlist_, std::move(playlist));
    const std::vector<PlaylistEntry>& entries = playlist_.entries;
    // After a hold or a stop, what is on screen may be anything: the entry must be recalled anew.
    const bool starts = playlist_.playing && (!before.playing || held());
    held_since_.reset();
    place_.reset();
    began_ = was && !starts ? began_ : now;
    deal();
    if (!was || starts) return;

    const std::string& preset = before.entries[*was].preset;
    const std::size_t kept =
        *was < entries.size() && entries[*was].preset == preset
            ? *was
            : std::ranges::find(entries, preset, &PlaylistEntry::preset) - entries.begin();
    if (kept == entries.size()) return;
    if (playlist_.shuffle) std::iter_swap(order_.begin(), std::ranges::find(order_, kept));
    place_ = playlist_.shuffle ? 0 : kept;
}

void PlaylistRun::rename(const std::string& from, const std::string& to) {
    for (PlaylistEntry& entry : playlist_.entries) {
        if (entry.preset == from) entry.preset = to;
    }
}

void PlaylistRun::hold(double now) {
    if (playlist_.playing) held_since_ = now;
}

std::optional<double> PlaylistRun::due() const {
    if (!playlist_.playing || playlist_.entries.empty()) return std::nullopt;
    if (held_since_) {
        return playlist_.idle_seconds > 0 ? std::optional(*held_since_ + playlist_.idle_seconds)
                                          : std::nullopt;
    }
    if (!place_) return began_;
    const PlaylistEntry& entry = playlist_.entries[order_[*place_]];
    const bool by_clip = entry.until_clip && clip_seconds_ > 0;
    return began_ + (by_clip ? std::max(clip_seconds_, min_entry_seconds) : entry.seconds);
}

std::size_t PlaylistRun::step(int direction, double now) {
    const std::size_t count = order_.size();
    if (direction < 0) {
        place_ = (place_.value_or(0) + count - 1) % count;
    } else if (place_ == count - 1) {
        // A new round never opens with the entry that closed the last.
        const std::size_t last = order_.back();
        deal();
        if (order_.front() == last) std::swap(order_.front(), order_.back());
        place_ = 0;
    } else {
        place_ = place_ ? *place_ + 1 : 0;
    }
    began_ = now;
    held_since_.reset();
    return order_[*place_];
}

std::optional<std::size_t> PlaylistRun::index() const {
    return place_ ? std::optional(order_[*place_]) : std::nullopt;
}

}  // namespace vitrine

#include "automation/playlist.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>
#include <random>
#include <set>

#include "automation/item_ids.hpp"
#include "show/show.hpp"

namespace vitrine {
namespace {

constexpr double min_entry_seconds = 0.1;
constexpr double max_wait_seconds = 1e7;

PlaylistEntry parse_entry(const Json& json, const std::string& field) {
    expect_object(json, field, {"id", "preset", "seconds", "fade", "transition", "until"});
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
    entry.until_clip = read_until_clip(json, field);
    entry.id = read_item_id(json, field);
    return entry;
}

std::string entry_content(const PlaylistEntry& entry) {
    return entry.preset;
}

/// Where each entry of `before` is after an edit. A script may have given it a new id.
std::vector<std::optional<std::size_t>> new_indices(const Playlist& before, const Playlist& after) {
    std::set<std::string_view> old_ids;
    for (const PlaylistEntry& entry : before.entries) {
        old_ids.insert(entry.id);
    }
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> places;
    for (std::size_t i = 0; i < after.entries.size(); ++i) {
        const PlaylistEntry& entry = after.entries[i];
        places.try_emplace(
            {entry.preset, old_ids.contains(entry.id) ? entry.id : std::string_view()}, i);
    }
    std::vector<std::optional<std::size_t>> indices;
    for (const PlaylistEntry& entry : before.entries) {
        auto found = places.find({entry.preset, entry.id});
        if (found == places.end()) found = places.find({entry.preset, {}});
        indices.push_back(found == places.end() ? std::nullopt : std::optional(found->second));
    }
    return indices;
}

}  // namespace

bool read_until_clip(const Json& item, const std::string& field) {
    const Json* until = member(item, "until");
    if (!until || until->is_null()) return false;
    if (*until != "clip") refuse(field + ".until", "\"clip\" or null", *until);
    return true;
}

Playlist parse_playlist(const Json& json) {
    expect_object(json, "the playlist",
                  {"playing", "shuffle", "idle_seconds", "entries", "state", "name"});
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
    give_ids(playlist.entries, entry_content);
    return playlist;
}

Json playlist_json(const Playlist& playlist) {
    Json entries = Json::array();
    for (const PlaylistEntry& entry : playlist.entries) {
        entries.push_back({{"id", entry.id},
                           {"preset", entry.preset},
                           {"seconds", plain_number(entry.seconds)},
                           {"fade", plain_number(entry.fade)},
                           {"transition", text_or_null(entry.transition)}});
        if (entry.until_clip) entries.back()["until"] = "clip";
    }
    return {{"playing", playlist.playing},
            {"shuffle", playlist.shuffle},
            {"idle_seconds", plain_number(playlist.idle_seconds)},
            {"entries", std::move(entries)}};
}

Json stored_playlist(const Playlist& playlist) {
    Json json = playlist_json(playlist);
    drop_made_up_ids(json["entries"], playlist.entries, entry_content);
    return json;
}

void PlaylistRun::deal() {
    order_.resize(playlist_.entries.size());
    std::iota(order_.begin(), order_.end(), 0);
    if (playlist_.shuffle) std::ranges::shuffle(order_, std::mt19937_64(seed_++));
}

std::vector<std::size_t> PlaylistRun::rest_of_round() const {
    return {order_.begin() + static_cast<std::ptrdiff_t>(place_.value_or(order_.size())),
            order_.end()};
}

void PlaylistRun::replace(Playlist playlist, double now, Hold hold) {
    const std::vector<std::size_t> rest = rest_of_round();
    const std::vector<std::optional<std::size_t>> moved = new_indices(playlist_, playlist);
    const bool starts = playlist.playing && !playlist_.playing;
    const bool resumes = playlist.playing && held() && hold == Hold::End;
    playlist_ = std::move(playlist);
    if (hold == Hold::End) not_before_ = 0;
    if (hold == Hold::End || !playlist_.playing) held_since_.reset();
    place_.reset();
    deal();

    const auto left =
        std::ranges::find_if(rest, [&](std::size_t i) { return moved[i].has_value(); });
    const std::optional<std::size_t> kept =
        starts || left == rest.end() ? std::nullopt : moved[*left];
    // After a hold, what is on screen may be anything.
    waiting_ = kept && (waiting_ || resumes || left != rest.begin());
    if (!kept || waiting_) began_ = now;
    if (!kept) return;
    if (playlist_.shuffle) std::iter_swap(order_.begin(), std::ranges::find(order_, *kept));
    place_ = playlist_.shuffle ? 0 : *kept;
}

void PlaylistRun::rename(const std::string& from, const std::string& to) {
    for (PlaylistEntry& entry : playlist_.entries) {
        if (entry.preset == from) entry.preset = to;
    }
}

void PlaylistRun::hold(double now) {
    if (playlist_.playing) held_since_ = now;
}

void PlaylistRun::set_suspended(bool suspended, double now) {
    if (suspended_since_) began_ += now - std::max(began_, *suspended_since_);
    suspended_since_ = suspended ? std::optional(now) : std::nullopt;
}

std::optional<double> PlaylistRun::due() const {
    if (!playlist_.playing || playlist_.entries.empty() || suspended_since_) return std::nullopt;
    if (held_since_) {
        if (playlist_.idle_seconds == 0) return std::nullopt;
        return std::max(not_before_, *held_since_ + playlist_.idle_seconds);
    }
    if (!place_ || waiting_) return began_;
    const PlaylistEntry& entry = playlist_.entries[order_[*place_]];
    const bool by_clip = entry.until_clip && clip_seconds_ > 0;
    return std::max(not_before_, began_ + (by_clip ? std::max(clip_seconds_, min_entry_seconds)
                                                   : entry.seconds));
}

std::size_t PlaylistRun::step(int direction, double now) {
    const std::size_t count = order_.size();
    if (std::exchange(waiting_, false) && direction > 0) {
        place_ = place_.value_or(0);
    } else if (direction < 0) {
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
    return place_ && !waiting_ ? std::optional(order_[*place_]) : std::nullopt;
}

}  // namespace vitrine

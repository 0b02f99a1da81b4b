#include "automation/playlist_files.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "store/names.hpp"

namespace vitrine {
namespace {

constexpr const char* default_playlist_file = "playlist.json";
constexpr const char* named_playlists_file = "playlists.json";

Playlists read_named_playlists(const Json& document) {
    expect_object(document, "the playlists", {"playlists"});
    const Json& named = required(document, "the playlists", "playlists");
    if (!named.is_object()) refuse("playlists", "an object", named);
    Playlists lists;
    for (const auto& item : named.items()) {
        check_name("a playlist", item.key());
        lists[item.key()] = parse_playlist(item.value());
    }
    return lists;
}

}  // namespace

Playlists load_playlists(DataFolder& folder) {
    Playlists lists{{"", {}}};
    folder.load(default_playlist_file, [&](const Json& json) { lists[""] = parse_playlist(json); });
    folder.load(named_playlists_file,
                [&](const Json& json) { lists.merge(read_named_playlists(json)); });
    // After a power cut between the two files, two may claim to play.
    bool found = false;
    for (auto list = lists.rbegin(); list != lists.rend(); ++list) {
        if (list->second.playing) list->second.playing = !std::exchange(found, true);
    }
    return lists;
}

void save_playlists(DataFolder& folder, const Playlists& before, const Playlists& after) {
    const auto save_default = [&] {
        if (before.at("") != after.at(""))
            folder.save(default_playlist_file, stored_playlist(after.at("")));
    };
    // The one that starts to play is saved first, so that some playlist plays after a power cut.
    if (after.at("").playing) save_default();
    if (!std::equal(std::next(before.begin()), before.end(), std::next(after.begin()),
                    after.end())) {
        Json named = Json::object();
        for (const auto& [name, list] : after) {
            if (!name.empty()) named[name] = stored_playlist(list);
        }
        folder.save(named_playlists_file, {{"playlists", std::move(named)}});
    }
    if (!after.at("").playing) save_default();
}

}  // namespace vitrine

#include "automation/playlist.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "catch.hpp"

using namespace vitrine;

namespace {

Playlist three_entries() {
    return {.playing = true, .idle_seconds = 60, .entries = {{"a", 10}, {"b", 20}, {"c", 30}}};
}

/// One of the entries a, b, c and b again, with ids, which has played up to the first b.
PlaylistRun at_second_entry() {
    PlaylistRun run(1);
    run.replace(parse_playlist(parse_json(R"({"playing": true, "entries": [
        {"preset": "a"}, {"preset": "b"}, {"preset": "c"}, {"preset": "b"}]})")),
                0);
    run.step(1, 0);
    run.step(1, 30);
    return run;
}

}  // namespace

TEST_CASE("a playlist gives each entry its seconds, and loops") {
    PlaylistRun run(1);
    run.replace(three_entries(), 100);
    for (const auto& [due, index] : {std::pair{100, 0U}, {110, 1U}, {130, 2U}, {160, 0U}}) {
        REQUIRE(run.due() == due);
        CHECK(run.step(1, due) == index);
    }
    CHECK(run.step(-1, 161) == 2);
}

TEST_CASE("each change holds a playlist for its idle time anew") {
    PlaylistRun run(1);
    run.replace(three_entries(), 0);
    run.step(1, 0);
    run.hold(5);
    run.hold(50);
    CHECK(run.due() == 110);
    CHECK(run.step(1, 110) == 1);
    CHECK(run.due() == 130);
}

TEST_CASE("a stopped or empty playlist is never due") {
    PlaylistRun run(1);
    run.replace({.playing = true}, 0);
    CHECK_FALSE(run.due());
    run.replace({.entries = {{"a"}}}, 0);
    run.hold(1);
    CHECK_FALSE(run.due());
}

TEST_CASE("an edit does not interrupt the entry that is showing") {
    PlaylistRun run(1);
    Playlist playlist = three_entries();
    run.replace(playlist, 0);
    run.step(1, 0);
    run.step(1, 10);
    playlist.entries.insert(playlist.entries.begin(), {"new", 5});
    run.replace(playlist, 15);
    CHECK(run.index() == 2);
    CHECK(run.due() == 30);
}

TEST_CASE("a shuffle plays every entry once a round, and none twice running") {
    PlaylistRun run(GENERATE(range(0, 10)));
    Playlist playlist = three_entries();
    playlist.shuffle = true;
    run.replace(playlist, 0);
    std::set<std::vector<std::size_t>> orders;
    for (int round = 0; round < 20; ++round) {
        const auto last = run.index();
        const std::vector order{run.step(1, 0), run.step(1, 0), run.step(1, 0)};
        CHECK(std::set(order.begin(), order.end()).size() == 3);
        CHECK(order[0] != last);
        orders.insert(order);
    }
    CHECK(orders.size() > 2);
}

TEST_CASE("removing the entry that is showing goes on with the next") {
    PlaylistRun run = at_second_entry();
    Playlist playlist = run.playlist();
    playlist.entries.erase(playlist.entries.begin() + 1);
    run.replace(playlist, 35, Hold::Keep);
    CHECK(run.due() == 35);
    CHECK(playlist.entries[run.step(1, 35)].preset == "c");
}

TEST_CASE("an edit may keep a hold, and the end of one shows the same entry anew") {
    PlaylistRun run = at_second_entry();
    run.hold(40);
    Playlist playlist = run.playlist();
    playlist.entries.erase(playlist.entries.begin());
    run.replace(playlist, 45, Hold::Keep);
    CHECK(run.due() == 100);
    std::swap(playlist.entries[0], playlist.entries[1]);
    run.replace(playlist, 50);
    CHECK(run.due() == 50);
    CHECK(run.step(1, 50) == 1);
}

TEST_CASE("an entry's time stands still during an insert") {
    PlaylistRun run = at_second_entry();
    run.set_suspended(true, 40);
    CHECK_FALSE(run.due());
    run.set_suspended(false, 65);
    CHECK(run.due() == 85);
}

TEST_CASE("ids differ, outlast storage, and are stored only where they must be") {
    Playlist playlist = at_second_entry().playlist();
    CHECK(playlist.entries[1].id != playlist.entries[3].id);
    CHECK_FALSE(stored_playlist(playlist)["entries"][0].contains("id"));
    CHECK(parse_playlist(stored_playlist(playlist)) == playlist);
    playlist.entries.erase(playlist.entries.begin() + 1);
    CHECK(parse_playlist(stored_playlist(playlist)) == playlist);

    playlist.entries.push_back(playlist.entries[0]);
    const Playlist copied = parse_playlist(playlist_json(playlist));
    CHECK(copied.entries[0].id == playlist.entries[0].id);
    CHECK(copied.entries[3].id != copied.entries[0].id);
}

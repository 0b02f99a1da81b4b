#include "automation/playlist.hpp"

#include <set>

#include "catch.hpp"

using namespace vitrine;

namespace {

Playlist three_entries() {
    return {.playing = true, .idle_seconds = 60, .entries = {{"a", 10}, {"b", 20}, {"c", 30}}};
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

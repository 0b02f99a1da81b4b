#include "render/trigger_queue.hpp"

#include "catch.hpp"

using namespace vitrine;

namespace {

/// How many frames fire, of a second's 60 from `start`.
int firings_in_a_second(TriggerQueue& queue, std::uint64_t fired, double start) {
    int firings = 0;
    for (int frame = 0; frame < 60; ++frame) {
        firings += queue.deal(fired, start + frame / 60.0) ? 1 : 0;
    }
    return firings;
}

}  // namespace

TEST_CASE("each firing of a burst has its own frame, however long ago the last burst was") {
    TriggerQueue queue;
    CHECK(firings_in_a_second(queue, 100, 0) == 60);
    CHECK(firings_in_a_second(queue, 100, 1) == 40);
    CHECK(firings_in_a_second(queue, 103, 1000) == 3);
}

TEST_CASE("firings that waited long for a hidden layer come as one") {
    const auto [hidden_seconds, firings] = GENERATE(std::pair{1, 40}, std::pair{3600, 1});
    TriggerQueue queue;
    queue.wait(40, 0);
    CHECK(firings_in_a_second(queue, 40, hidden_seconds) == firings);
}

TEST_CASE("a flood of firings builds no backlog") {
    TriggerQueue queue;
    std::uint64_t fired = 0;
    for (int frame = 0; frame < 600; ++frame) {
        const double now = frame / 60.0;
        REQUIRE(queue.deal(fired += 17, now));
        REQUIRE(queue.holds_more(fired) == (now <= TriggerQueue::longest_wait_seconds));
    }
    CHECK(firings_in_a_second(queue, fired, 10) == 0);
    CHECK(firings_in_a_second(queue, fired + 5, 12) == 5);
}

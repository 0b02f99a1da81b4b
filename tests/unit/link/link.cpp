#include <csignal>

#include "catch.hpp"
#include "link/message.hpp"
#include "link/watchdog.hpp"

using namespace vitrine;

namespace {

/// The seconds until the watchdog gives up on a child that does `each_look` and never beats, and
/// that gets this many `cores` while it is runnable.
double patience(
    Pulse& pulse, Activity activity, double cores = 1,
    const std::function<void()>& each_look = [] {}) {
    Watchdog watchdog;
    int looks = 0;
    for (; watchdog.look(pulse, looks / 10.0, [=] { return activity; }) == Silence::None &&
           looks < 2000;
         ++looks) {
        each_look();
        if (activity.runnable) activity.cpu_seconds += cores / 10;
    }
    return looks / 10.0;
}

Approx about(double seconds) {
    return Approx(seconds).margin(0.35);
}

constexpr Activity busy{.main_state = 'R', .runnable = true};
constexpr Activity asleep{.main_state = 'S'};
constexpr Activity shading{.main_state = 'S', .runnable = true};
constexpr Activity helped{.main_state = 'S', .runnable = true, .helper_runnable = true};

}  // namespace

TEST_CASE("messages come whole, however the bytes are cut") {
    const EffectFiles files{
        "/a.so", std::string("\0\1\2", 3), {{"/x.frag", "x"}, {"/a.vert", ""}}, {"/"}};
    Message message{{{"type", "effect"}}};
    put_files(message, files);
    const std::string bytes = encode_message(message) + encode_message(message);
    const std::size_t piece = GENERATE(1, 7, 1000);

    MessageReader reader;
    int count = 0;
    for (std::size_t at = 0; at < bytes.size(); at += piece) {
        reader.feed(std::string_view(bytes).substr(at, piece));
        for (; const auto received = reader.next(); ++count) {
            CHECK(take_files(*received) == files);
        }
    }
    CHECK(count == 2);
}

TEST_CASE("stray bytes on the link are refused") {
    MessageReader reader;
    reader.feed("a plugin wrote this to the wrong descriptor");
    CHECK_THROWS_AS(reader.next(), Problem);
}

TEST_CASE("whole numbers pass unchanged, and a number too large to be one is refused") {
    const Json sent{INT64_MIN, -1, UINT64_MAX};
    CHECK(print_json(sent) == "[-9223372036854775808,-1,18446744073709551615]");
    const Json received = parse_json(print_json(sent));
    CHECK(received[0].get<std::int64_t>() == INT64_MIN);
    CHECK(received[1].get<int>() == -1);
    CHECK(received[2].get<std::uint64_t>() == UINT64_MAX);
    CHECK_THROWS_AS(parse_json("1e19").get<std::size_t>(), Problem);
    CHECK_THROWS_AS(parse_json("-1e300").get<Cause>(), Problem);
}

TEST_CASE("a long compile is not a hang, but a wait for a shader, or a loop of calls, is") {
    Pulse pulse{};
    CHECK(patience(pulse, busy) == about(Watchdog::hang_seconds));
    CHECK(patience(pulse, {'T'}) == about(Watchdog::stop_seconds));
    CHECK(patience(pulse, busy, 1, [&] { ++pulse.beats; }) == 200);
    pulse.gl_calls = 1;
    CHECK(patience(pulse, busy) == about(Watchdog::compile_seconds));
    CHECK(patience(pulse, asleep) == about(Watchdog::hang_seconds));
    CHECK(patience(pulse, busy, 1, [&] { pulse.gl_calls += 2; }) == about(Watchdog::hang_seconds));
}

TEST_CASE("time in which the server was itself stopped is not a hang") {
    const Pulse pulse{};
    Watchdog watchdog;
    watchdog.look(pulse, 0, [] { return asleep; });
    CHECK(watchdog.look(pulse, 3600, [] { return asleep; }) == Silence::None);
}

TEST_CASE("the blame goes to the code that died, not to the call that the main thread was in") {
    Pulse pulse{};
    pulse.last_loaded.set("newest");
    const Mark mark(pulse, Phase::Render, "bystander");
    CHECK(judge_ending(pulse, SIGKILL, Silence::None).outside);
    CHECK(judge_ending(pulse, SIGKILL, Silence::Hung).culprit == "bystander");

    const Ending unheard = judge_ending(pulse, SIGSEGV, Silence::None);
    CHECK((unheard.culprit.empty() && unheard.suspect == "newest"));

    pulse.exit_note = ExitNote::Signal;
    pulse.on_stack.set("guilty");
    CHECK(judge_ending(pulse, 0, Silence::None).culprit == "guilty");
}

TEST_CASE("a hang is counted in the time that the child really got") {
    Pulse pulse{};
    CHECK(patience(pulse, busy, 0.1) == about(Watchdog::hang_seconds / 0.1));
    CHECK(patience(pulse, shading, 0.25) == about(Watchdog::hang_seconds / 0.25));
    CHECK(patience(pulse, shading, 8) == about(Watchdog::hang_seconds));
}

TEST_CASE("a compile on a driver's own thread is not a hang, but a plugin's busy thread is") {
    Pulse pulse{};
    CHECK(patience(pulse, helped) == about(Watchdog::hang_seconds));
    Activity queued = helped;
    queued.driver_runnable = true;
    CHECK(patience(pulse, queued) == about(Watchdog::compile_seconds));
    pulse.awaits_gl = true;
    CHECK(patience(pulse, helped) == about(Watchdog::compile_seconds));
    CHECK(patience(pulse, shading) == about(Watchdog::hang_seconds));
    // Some drivers spin while they wait for the GPU.
    CHECK(patience(pulse, busy) == about(Watchdog::hang_seconds));
}

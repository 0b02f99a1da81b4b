#include <array>
#include <cmath>

#include "catch.hpp"
#include "signals/midi_clock.hpp"
#include "signals/midi_map.hpp"

namespace vitrine {
namespace {

using Bytes = std::vector<unsigned char>;

TEST_CASE("MIDI's clock gives the tempo and the beat, though its pulses come in batches") {
    const double bpm = GENERATE(20.0, 70.0, 128.0, 300.0);
    constexpr double batch = 1024.0 / 48000;
    MidiClock clock;
    clock.hear("a", Bytes{0xf8}, 999.9);
    clock.hear("a", Bytes{0xfa}, 999.95);
    std::optional<MidiClock::Beat> beat;
    for (int pulse = 0; pulse <= 8 * 24; ++pulse) {
        const double instant = std::ceil((1000 + pulse * 60 / bpm / 24) / batch) * batch;
        beat = clock.hear("a", Bytes{0xf8}, instant);
        CHECK_FALSE(clock.hear("b", Bytes{0xf8}, instant));
        if (pulse > 0) REQUIRE(beat.has_value() == (pulse % 24 == 0));
    }
    CHECK(std::abs(beat->bpm / bpm - 1) < 0.005);
    CHECK(std::abs(beat->instant - (1000 + 8 * 60 / bpm)) < batch);
}

TEST_CASE("a song position says where in the beat MIDI's clock goes on") {
    MidiClock clock;
    double now = 0;
    const auto pulses_to_a_beat = [&] {
        int count = 0;
        while (!clock.hear("a", Bytes{0xf8}, now += 0.02))
            ++count;
        return count;
    };
    pulses_to_a_beat();
    // The 131st sixteenth is the last of its beat.
    for (const Bytes& message : {Bytes{0xfc}, Bytes{0xf2, 3, 1}, Bytes{0xfb}})
        clock.hear("a", message, now);
    CHECK(pulses_to_a_beat() == 6);
}

TEST_CASE("a MIDI control presses a button once for each push or sweep") {
    const auto presses = [](const std::vector<int>& values) {
        int count = 0;
        std::optional<int> before;
        for (const int value : values) {
            count += steer({{}, value}, before, {ControlState::Kind::Button}) ? 1 : 0;
            before = value;
        }
        return count;
    };
    CHECK(presses({127, 0, 127, 0}) == 2);
    CHECK(presses({127, 127, 127}) == 3);
    CHECK(presses({0, 40, 80, 120, 127, 90, 10}) == 1);
}

}  // namespace
}  // namespace vitrine

#pragma once

#include <vitrine/signals.hpp>

/// How loud each of so many bands is, with the treble lifted. They part 40 Hz to 16 kHz into equal
/// intervals.
std::vector<float> band_levels(const vitrine::signals::Sound& sound, int count);
/// Slow swells that stand in while there is no sound.
std::vector<float> idle_levels(double time, int count);
/// So many points of both channels' mean, from where it rises through 0, so that a note stands.
std::vector<float> steady_wave(const vitrine::signals::Sound& sound, int count);

/// A bar, which rises at once and sinks slowly, and the mark that its last peak left.
struct Meter {
    float level = 0;
    float peak = 0;
    float peak_age = 0;

    /// `fall` is the time constant of its sinking.
    void follow(float heard, float elapsed, float fall);
    float mark() const;
};

// Reads stereo floats at 48 kHz, and prints when the analysis reports each onset and each tempo.

#include <cstdio>

#include "sound_analysis/sound_analyser.hpp"

int main() {
    using vitrine::SoundAnalyser;
    SoundAnalyser analyser;
    SoundAnalyser::Step step{};
    for (int steps = 1; std::fread(step.data(), sizeof step, 1, stdin) == 1; ++steps) {
        analyser.add(step);
        const double now = steps * SoundAnalyser::step_seconds;
        const vitrine::SoundReading& reading = analyser.reading();
        if (analyser.onset()) std::printf("onset %f\n", now);
        if (reading.bpm > 0) std::printf("tempo %f %f\n", reading.bpm, now - reading.beat_age);
    }
}

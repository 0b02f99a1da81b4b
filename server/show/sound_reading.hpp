#pragma once

#include <array>
#include <map>
#include <string>

#include "show/signals.hpp"

namespace vitrine {

/// All that is found in one moment of sound. It crosses from vitrine-media as its bytes.
struct SoundReading {
    static constexpr std::array signal_names{"audio.level", "audio.bass", "audio.mid",
                                             "audio.treble", "audio.beat"};

    Sound sound;
    /// From 0 to 1, in the order of their names.
    std::array<double, signal_names.size()> levels{};
    /// 0 except at the moments, a second apart, at which a tempo is found.
    double bpm = 0;
    /// Seconds from the last beat of that tempo to this moment.
    double beat_age = 0;

    std::map<std::string, double> signals() const {
        std::map<std::string, double> named;
        for (std::size_t i = 0; i < levels.size(); ++i) {
            named.emplace(signal_names[i], levels[i]);
        }
        return named;
    }
};

}  // namespace vitrine

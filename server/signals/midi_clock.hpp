#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>

namespace vitrine {

/// Finds the tempo and the beat in MIDI's clock, which has 24 pulses to a beat.
class MidiClock {
public:
    struct Beat {
        double bpm = 0;
        double instant = 0;
    };

    /// Takes any system message, and gives a beat if this is one. While a port sends pulses, other
    /// ports are not heard.
    std::optional<Beat> hear(const std::string& port, std::span<const unsigned char> message,
                             double instant);

private:
    Beat fit() const;

    std::string port_;
    std::deque<double> pulses_;  ///< the instants of the latest
    int next_ = 0;               ///< the next pulse's place in its beat
    int resume_ = 0;             ///< the same for the first one after a Continue
};

}  // namespace vitrine

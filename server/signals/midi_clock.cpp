#include "signals/midi_clock.hpp"

#include <numeric>

namespace vitrine {
namespace {

constexpr int pulses_per_beat = 24;
constexpr std::size_t pulses_fitted = 96;
/// Four times the gap at the slowest tempo.
constexpr double longest_pulse_gap = 0.5;

enum MidiSystemStatus {
    SongPosition = 0xf2,
    ClockPulse = 0xf8,
    SongStart = 0xfa,
    SongContinue,
    SongStop
};

}  // namespace

std::optional<MidiClock::Beat> MidiClock::hear(const std::string& port,
                                               std::span<const unsigned char> message,
                                               double instant) {
    if (!pulses_.empty() && instant - pulses_.back() > longest_pulse_gap) pulses_.clear();
    if (!pulses_.empty() && port != port_) return {};
    if (message[0] == SongStart) next_ = 0;
    if (message[0] == SongStop) resume_ = next_;
    if (message[0] == SongContinue) next_ = resume_;
    // A position counts sixteenth notes, with the low seven bits first.
    if (message[0] == SongPosition && message.size() == 3)
        next_ = resume_ = message[1] % 4 * (pulses_per_beat / 4);
    if (message[0] != ClockPulse) return {};

    port_ = port;
    pulses_.push_back(instant);
    if (pulses_.size() > pulses_fitted) pulses_.pop_front();
    const bool on_beat = next_ == 0;
    next_ = (next_ + 1) % pulses_per_beat;
    if (!on_beat || pulses_.size() < pulses_per_beat || pulses_.front() == instant) return {};
    return fit();
}

/// A least-squares line, since drivers hand pulses over in batches.
MidiClock::Beat MidiClock::fit() const {
    const auto count = static_cast<double>(pulses_.size());
    const double mean = std::reduce(pulses_.begin(), pulses_.end()) / count;
    const double reach = (count - 1) / 2;
    double place = -reach;
    double products = 0;
    double squares = 0;
    for (const double instant : pulses_) {
        products += place * (instant - mean);
        squares += place * place;
        place += 1;
    }
    const double gap = products / squares;
    return {60 / (gap * pulses_per_beat), mean + gap * reach};
}

}  // namespace vitrine

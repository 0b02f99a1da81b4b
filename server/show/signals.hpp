#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vitrine {

// A signal is a measurement, such as loudness or power use. It is no part of the Show.

inline constexpr std::size_t max_signals = 256;
inline constexpr std::size_t max_signal_name = 64;
inline constexpr std::size_t max_signal_text = 1024;

/// Throws a Problem (WrongValue) that names `field`, unless a signal can have this name.
void check_signal_name(std::string_view name, std::string_view field);
/// Those that begin with "audio.", "tempo." or "clock." are the program's own.
bool is_built_in_signal(std::string_view name);

struct SignalSample {
    double instant = 0;
    double number = 0;
};

struct SignalReading {
    /// The last number that it was given, which a text that is none leaves as it was.
    std::optional<double> number;
    /// If the last value was a text.
    std::optional<std::string> text;
    double instant = 0;
    std::uint64_t samples = 0;  ///< how many numbers it has been given
    bool number_is_latest = true;
};

/// The latest moment of sound, after automatic gain.
struct Sound {
    static constexpr std::size_t size = 1024;

    double instant = 0;
    double sample_rate = 0;
    /// The left and the right channel. The oldest sample comes first; from -1 to 1.
    std::array<std::array<float, size>, 2> wave{};
    /// Evenly from 0 Hz to half the sample rate; from 0 to 1.
    std::array<std::array<float, size>, 2> spectrum{};
};

/// The signals as one frame sees them. What a frame asks for, it is drawn again for when that
/// changes, in a pause too.
class FrameSignals {
public:
    virtual ~FrameSignals() = default;

    /// The frame's instant, on the clock of the samples.
    virtual double now() const = 0;
    /// Nothing if there is no such signal.
    virtual std::optional<SignalReading> read(std::string_view name) const = 0;
    /// Its numbers of the last so many seconds and the one before, the oldest first. The further
    /// back they reach, the more they are thinned out.
    virtual std::vector<SignalSample> history(std::string_view name, double seconds) const = 0;
    /// Null while nothing is listened to. Good for this frame.
    virtual const Sound* sound() const = 0;
    /// Asks for a next frame even if nothing changes, as something that scrolls in real time does.
    virtual void keep_drawing() const = 0;
};

}  // namespace vitrine

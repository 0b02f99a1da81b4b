#pragma once

// Live numbers and texts, their history, and sound. For use inside `render`; signals.h says what
// each field means. A Vitrine that is too old to have signals simply has none.

#include <vitrine/signals.h>

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>
#include <vitrine/host.hpp>

namespace vitrine::signals {

namespace detail {
inline const vitrine_signals_extension* extension() {
    return static_cast<const vitrine_signals_extension*>(
        host()->get_extension(host(), VITRINE_SIGNALS_EXTENSION));
}
}  // namespace detail

struct Reading {
    std::optional<double> number;
    std::optional<std::string> text;
    double age = 0;
};

using Sample = vitrine_sample;

/// Good until `render` returns.
struct Sound {
    double age = 0;
    double sample_rate = 0;
    std::array<std::span<const float>, 2> wave;
    std::array<std::span<const float>, 2> spectrum;
};

inline double now() {
    const auto* extension = detail::extension();
    return extension ? extension->now(host()) : 0;
}

inline std::optional<Reading> read(const std::string& name) {
    const auto* extension = detail::extension();
    vitrine_signal raw{.size = sizeof raw};
    if (!extension || !extension->read(host(), name.c_str(), &raw)) return {};
    Reading reading{.age = raw.age};
    if (raw.flags & VITRINE_SIGNAL_HAS_NUMBER) reading.number = raw.number;
    if (raw.text) reading.text = raw.text;
    return reading;
}

inline std::vector<Sample> history(const std::string& name, double seconds) {
    const auto* extension = detail::extension();
    if (!extension) return {};
    const Sample* first = nullptr;
    const std::size_t count = extension->history(host(), name.c_str(), seconds, &first);
    return {first, first + count};
}

inline std::optional<Sound> sound() {
    const auto* extension = detail::extension();
    vitrine_sound raw{.size = sizeof raw};
    if (!extension || !extension->sound(host(), &raw)) return {};
    Sound sound{.age = raw.age, .sample_rate = raw.sample_rate};
    for (std::size_t channel = 0; channel < 2; ++channel) {
        sound.wave[channel] = {raw.wave[channel], raw.wave_count};
        sound.spectrum[channel] = {raw.spectrum[channel], raw.spectrum_count};
    }
    return sound;
}

inline void keep_drawing() {
    if (const auto* extension = detail::extension()) extension->keep_drawing(host());
}

}  // namespace vitrine::signals

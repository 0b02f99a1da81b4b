#pragma once

#include <atomic>

#include "show/signals.hpp"

namespace vitrine {

/// The signals' values and history, laid out for shared memory: all zeros is an empty table. One
/// thread at a time writes. Any thread of any process reads, and never holds up the writer.
class SignalTable {
public:
    /// At most one of `number` and `text` is missing. Returns false if there is no room for a new
    /// name.
    bool put(std::string_view name, std::optional<double> number,
             std::optional<std::string_view> text, double instant);
    /// Returns whether it was there.
    bool remove(std::string_view name);
    /// Null for none.
    void put_sound(const Sound* sound);

    /// Counts every change.
    std::uint64_t edition() const { return edition_; }
    std::vector<std::string> names() const;
    std::optional<SignalReading> read(std::string_view name) const;
    /// Those from `since` on and the one before, the oldest first.
    std::vector<SignalSample> history(std::string_view name, double since) const;
    /// Returns whether there is any.
    bool read_sound(Sound& sound) const;

private:
    static constexpr std::size_t ring_size = 512;
    /// Each ring keeps the last sample of every stretch of this many seconds: together, a day.
    static constexpr std::array<double, 5> ring_seconds{0, 0.125, 1, 12, 180};

    struct Latest {
        std::array<char, max_signal_name + 1> name;
        std::array<char, max_signal_text + 1> text;
        bool is_text;
        double instant;
        SignalSample sample;
        std::array<std::uint64_t, ring_seconds.size()> counts;
    };
    struct Slot {
        std::atomic<std::uint32_t> writes;  ///< odd during one
        Latest latest;
        std::array<std::array<SignalSample, ring_size>, ring_seconds.size()> rings;
    };

    /// max_signals if there is none.
    std::size_t find(std::string_view name) const;

    std::atomic<std::uint64_t> edition_;
    /// Of each slot's name; 0 for a free one. Kept apart, so that a search touches few pages.
    std::array<std::atomic<std::uint64_t>, max_signals> hashes_;
    std::atomic<std::uint32_t> sound_writes_;
    Sound sound_;
    std::array<Slot, max_signals> slots_;
};

}  // namespace vitrine

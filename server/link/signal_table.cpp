#include "link/signal_table.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <thread>

namespace vitrine {
namespace {

std::uint64_t hash_of_name(std::string_view name) {
    return std::hash<std::string_view>()(name) | 1U;
}

// A sequence lock: a reader copies, and starts again if a write has overlapped.

template <class Write>
void write_counted(std::atomic<std::uint32_t>& writes, const Write& write) {
    ++writes;
    std::atomic_thread_fence(std::memory_order_release);
    write();
    ++writes;
}

/// Gives up on a writer that is stopped in mid-write, since a frame must not wait for it.
template <class Copy>
bool read_counted(const std::atomic<std::uint32_t>& writes, const Copy& copy) {
    for (int tries = 0; tries < 200; ++tries, std::this_thread::yield()) {
        const std::uint32_t before = writes;
        if (before % 2 != 0) continue;
        copy();
        std::atomic_thread_fence(std::memory_order_acquire);
        if (writes == before) return true;
    }
    return false;
}

template <std::size_t Size>
std::string_view text_in(const std::array<char, Size>& letters) {
    return {letters.data(), strnlen(letters.data(), Size)};
}

}  // namespace

std::size_t SignalTable::find(std::string_view name) const {
    const std::uint64_t hash = hash_of_name(name);
    std::size_t index = 0;
    while (index < max_signals &&
           (hashes_[index] != hash || text_in(slots_[index].latest.name) != name)) {
        ++index;
    }
    return index;
}

bool SignalTable::put(std::string_view name, std::optional<double> number,
                      std::optional<std::string_view> text, double instant) {
    std::size_t index = find(name);
    const bool is_new = index == max_signals;
    if (is_new)
        index = std::ranges::find_if(hashes_, [](const auto& hash) { return hash == 0; }) -
                hashes_.begin();
    if (index == max_signals) return false;

    Slot& slot = slots_[index];
    write_counted(slot.writes, [&] {
        Latest& latest = slot.latest;
        if (is_new) {
            latest = {};
            name.copy(latest.name.data(), max_signal_name);
        }
        latest.instant = instant;
        latest.is_text = text.has_value();
        latest.text.at(text.value_or("").copy(latest.text.data(), max_signal_text)) = '\0';
        if (!number) return;
        for (std::size_t ring = 0; ring < ring_seconds.size(); ++ring) {
            const double stretch = ring_seconds[ring];
            std::uint64_t& count = latest.counts[ring];
            if (count == 0 || stretch == 0 ||
                std::floor(instant / stretch) != std::floor(latest.sample.instant / stretch))
                ++count;
            slot.rings[ring][(count - 1) % ring_size] = {instant, *number};
        }
        latest.sample = {instant, *number};
    });
    hashes_[index] = hash_of_name(name);
    ++edition_;
    return true;
}

bool SignalTable::remove(std::string_view name) {
    const std::size_t index = find(name);
    if (index == max_signals) return false;
    hashes_[index] = 0;
    ++edition_;
    return true;
}

void SignalTable::put_sound(const Sound* sound) {
    write_counted(sound_writes_, [&] { sound_ = sound ? *sound : Sound(); });
    ++edition_;
}

std::vector<std::string> SignalTable::names() const {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < max_signals; ++index) {
        std::string name;
        const Slot& slot = slots_[index];
        if (hashes_[index] != 0 &&
            read_counted(slot.writes, [&] { name = text_in(slot.latest.name); }))
            names.push_back(name);
    }
    return names;
}

std::optional<SignalReading> SignalTable::read(std::string_view name) const {
    const std::size_t index = find(name);
    if (index == max_signals) return std::nullopt;
    const Latest& latest = slots_[index].latest;
    SignalReading reading;
    const bool whole = read_counted(slots_[index].writes, [&] {
        reading = {.instant = latest.instant, .samples = latest.counts[0]};
        if (reading.samples > 0) reading.number = latest.sample.number;
        reading.number_is_latest = reading.samples > 0 && latest.sample.instant == latest.instant;
        if (latest.is_text) reading.text = text_in(latest.text);
    });
    return whole ? std::optional(std::move(reading)) : std::nullopt;
}

std::vector<SignalSample> SignalTable::history(std::string_view name, double since) const {
    const std::size_t index = find(name);
    if (index == max_signals) return {};
    const Slot& slot = slots_[index];
    std::vector<SignalSample> samples;
    // From the newest back, taking from each ring what is older than the finer ones reach.
    const bool whole = read_counted(slot.writes, [&] {
        samples.clear();
        for (std::size_t ring = 0; ring < ring_seconds.size(); ++ring) {
            const std::uint64_t count = slot.latest.counts[ring];
            for (std::uint64_t age = 1; age <= std::min<std::uint64_t>(count, ring_size); ++age) {
                const SignalSample sample = slot.rings[ring][(count - age) % ring_size];
                if (ring > 0 && !samples.empty() && sample.instant >= samples.back().instant)
                    continue;
                samples.push_back(sample);
                if (sample.instant < since) return;
            }
        }
    });
    if (!whole) return {};
    std::ranges::reverse(samples);
    return samples;
}

bool SignalTable::read_sound(Sound& sound) const {
    return read_counted(sound_writes_, [&] { sound = sound_; }) && sound.sample_rate > 0;
}

}  // namespace vitrine

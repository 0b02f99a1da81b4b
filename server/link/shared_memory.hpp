#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "base/descriptor.hpp"
#include "link/pulse.hpp"

namespace vitrine {

class SignalTable;

/// The longest side that a picture is drawn with.
inline constexpr int max_output_side = 8192;

/// A child's pulse, the signals, and slots for the frames that it is asked for. Only as much of a
/// slot as is used takes up memory or addresses. One thread at a time may use a slot.
class SharedMemory {
public:
    static constexpr std::size_t slots = 16;

    /// New memory, with no slots unless `with_frames`.
    explicit SharedMemory(bool with_frames);
    /// The parent's, from the descriptor that it handed down.
    explicit SharedMemory(int descriptor);
    ~SharedMemory();

    int descriptor() const { return file_.get(); }
    Pulse& pulse() const { return *static_cast<Pulse*>(start_); }
    SignalTable& signals() const;
    /// Room for a picture of this size, good until the slot's next use.
    std::uint8_t* slot(std::size_t index, int width, int height) const;
    /// Gives a slot's pages back to the system.
    void release(std::size_t index) const;

private:
    void* map(std::int64_t offset, std::size_t bytes) const;
    void unmap(std::size_t index) const;

    Descriptor file_;
    void* start_ = nullptr;
    mutable std::array<std::span<std::uint8_t>, slots> mapped_;
};

}  // namespace vitrine

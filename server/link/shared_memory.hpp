#pragma once

#include <cstddef>
#include <cstdint>

#include "base/descriptor.hpp"
#include "link/pulse.hpp"

namespace vitrine {

/// The longest side that a picture is drawn with.
inline constexpr int max_output_side = 8192;

/// A child's pulse, and slots for the frames that it is asked for. Only what is written to takes
/// up memory.
class SharedMemory {
public:
    static constexpr std::size_t slots = 16;
    static constexpr std::size_t slot_bytes = std::size_t{4} * max_output_side * max_output_side;

    /// New memory, with no slots unless `with_frames`.
    explicit SharedMemory(bool with_frames);
    /// The parent's, from the descriptor that it handed down.
    explicit SharedMemory(int descriptor);
    ~SharedMemory();

    int descriptor() const { return file_.get(); }
    Pulse& pulse() const { return *static_cast<Pulse*>(start_); }
    std::uint8_t* slot(std::size_t index) const;
    /// Gives a slot's pages back to the system.
    void release(std::size_t index) const;

private:
    void map();

    Descriptor file_;
    std::size_t bytes_ = 0;
    void* start_ = nullptr;
};

}  // namespace vitrine

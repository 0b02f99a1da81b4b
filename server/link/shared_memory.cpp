#include "link/shared_memory.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <stdexcept>
#include <system_error>

#include "link/signal_table.hpp"

namespace vitrine {
namespace {

/// A whole number of pages on any machine.
constexpr std::size_t pulse_bytes = std::size_t{64} << 10;
static_assert(sizeof(Pulse) <= pulse_bytes);
constexpr std::size_t head_bytes = pulse_bytes * (2 + sizeof(SignalTable) / pulse_bytes);

constexpr std::int64_t slot_bytes = std::int64_t{4} * max_output_side * max_output_side;
constexpr const char* sharing = "cannot make memory to share";
static_assert(sizeof(off_t) == sizeof(std::int64_t), "the slots together pass 4 GiB");

constexpr std::int64_t slot_offset(std::size_t index) {
    return std::int64_t{head_bytes} + static_cast<std::int64_t>(index) * slot_bytes;
}

}  // namespace

SharedMemory::SharedMemory(bool with_frames)
    : file_(memfd_create("vitrine-link", MFD_CLOEXEC), sharing) {
    if (ftruncate(file_.get(), slot_offset(with_frames ? slots : 0)) != 0)
        throw std::system_error(errno, std::generic_category(), sharing);
    start_ = map(0, head_bytes);
}

SharedMemory::SharedMemory(int descriptor)
    : file_(descriptor, sharing), start_(map(0, head_bytes)) {}

SharedMemory::~SharedMemory() {
    for (std::size_t index = 0; index < slots; ++index) {
        unmap(index);
    }
    munmap(start_, head_bytes);
}

SignalTable& SharedMemory::signals() const {
    return *reinterpret_cast<SignalTable*>(static_cast<char*>(start_) + pulse_bytes);
}

void* SharedMemory::map(std::int64_t offset, std::size_t bytes) const {
    void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file_.get(), offset);
    if (start == MAP_FAILED) throw std::system_error(errno, std::generic_category(), sharing);
    return start;
}

void SharedMemory::unmap(std::size_t index) const {
    const std::span<std::uint8_t> old = std::exchange(mapped_.at(index), {});
    if (!old.empty()) munmap(old.data(), old.size());
}

std::uint8_t* SharedMemory::slot(std::size_t index, int width, int height) const {
    if (const std::size_t bytes = std::size_t{4} * width * height;
        mapped_.at(index).size() < bytes) {
        unmap(index);
        mapped_[index] = {static_cast<std::uint8_t*>(map(slot_offset(index), bytes)), bytes};
    }
    return mapped_[index].data();
}

void SharedMemory::release(std::size_t index) const {
    unmap(index);
    fallocate(file_.get(), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, slot_offset(index),
              slot_bytes);
}

}  // namespace vitrine

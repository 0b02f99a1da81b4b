#include "link/shared_memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <stdexcept>
#include <system_error>

namespace vitrine {
namespace {

/// A whole number of pages on any machine.
constexpr std::size_t pulse_bytes = std::size_t{64} << 10;
static_assert(sizeof(Pulse) <= pulse_bytes);

constexpr const char* sharing = "cannot make memory to share";

}  // namespace

SharedMemory::SharedMemory(bool with_frames)
    : file_(memfd_create("vitrine-link", MFD_CLOEXEC), sharing) {
    const std::size_t bytes = pulse_bytes + (with_frames ? slots * slot_bytes : 0);
    if (ftruncate(file_.get(), static_cast<off_t>(bytes)) != 0) {
        throw std::system_error(errno, std::generic_category(), sharing);
    }
    map();
}

SharedMemory::SharedMemory(int descriptor) : file_(descriptor, sharing) {
    map();
}

SharedMemory::~SharedMemory() {
    munmap(start_, bytes_);
}

void SharedMemory::map() {
    bytes_ = lseek(file_.get(), 0, SEEK_END);
    start_ =
        mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_NORESERVE, file_.get(), 0);
    if (start_ == MAP_FAILED) throw std::system_error(errno, std::generic_category(), sharing);
}

std::uint8_t* SharedMemory::slot(std::size_t index) const {
    if (index >= (bytes_ - pulse_bytes) / slot_bytes) throw std::out_of_range("no such frame slot");
    return static_cast<std::uint8_t*>(start_) + pulse_bytes + index * slot_bytes;
}

void SharedMemory::release(std::size_t index) const {
    madvise(slot(index), slot_bytes, MADV_REMOVE);
}

}  // namespace vitrine

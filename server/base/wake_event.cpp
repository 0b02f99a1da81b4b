#include "base/wake_event.hpp"

#include <sys/eventfd.h>

namespace vitrine {

WakeEvent::WakeEvent(const char* purpose)
    : event_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), purpose) {}

void WakeEvent::set() const {
    eventfd_write(fd(), 1);
}

bool WakeEvent::clear() const {
    eventfd_t count = 0;
    return eventfd_read(fd(), &count) == 0;
}

}  // namespace vitrine

#include "posix/doorbell.hpp"

#include <sys/eventfd.h>

namespace vitrine {

Doorbell::Doorbell(const char* purpose) : event_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK), purpose) {}

void Doorbell::ring() const {
    eventfd_write(fd(), 1);
}

bool Doorbell::silence() const {
    eventfd_t rings = 0;
    return eventfd_read(fd(), &rings) == 0;
}

}  // namespace vitrine

#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace vitrine {

/// Owns a file descriptor.
class Descriptor {
public:
    /// Throws if `number` is a failed call's -1. `purpose` says what could not be done.
    Descriptor(int number, const char* purpose) : number_(number) {
        if (number < 0) throw std::system_error(errno, std::generic_category(), purpose);
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { ::close(number_); }

    operator int() const { return number_; }

private:
    int number_;
};

}  // namespace vitrine

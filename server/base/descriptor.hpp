#pragma once

#include <fcntl.h>

#include <filesystem>
#include <utility>

namespace vitrine {

/// Owns a file descriptor, or -1.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    /// Throws if `number` is a failed call's -1. `purpose` says what could not be done.
    Descriptor(int number, const char* purpose);
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

private:
    int number_;
};

/// Child processes do not inherit it. If it tests false, errno says why.
Descriptor open_file(const std::filesystem::path& path, int flags, unsigned mode = 0);

}  // namespace vitrine

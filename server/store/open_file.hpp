#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace vitrine {

/// A descriptor that child processes do not inherit. If it tests false, errno says why.
class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, int flags, unsigned mode = 0)
        : descriptor_(::open(path.c_str(), flags | O_CLOEXEC, mode)) {}
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile() {
        if (*this) ::close(descriptor_);
    }

    explicit operator bool() const { return descriptor_ >= 0; }
    int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

}  // namespace vitrine

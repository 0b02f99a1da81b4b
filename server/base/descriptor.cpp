#include "base/descriptor.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace vitrine {

Descriptor::Descriptor(int number, const char* purpose) : number_(number) {
    if (number < 0) throw std::system_error(errno, std::generic_category(), purpose);
}

Descriptor::~Descriptor() {
    if (*this) ::close(number_);
}

Descriptor open_file(const std::filesystem::path& path, int flags, unsigned mode) {
    return Descriptor(::open(path.c_str(), flags | O_CLOEXEC, mode));
}

}  // namespace vitrine

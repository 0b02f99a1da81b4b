// Sets the wall clock of a program that preloads it. $CLOCK_SHIFT names a symbolic link, whose
// target is the seconds to add: that can be replaced in one step, and read in one call.

#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved.
extern "C" [[gnu::visibility("default")]] int clock_gettime(clockid_t clock, timespec* now) {
    if (syscall(SYS_clock_gettime, clock, now) != 0) return -1;
    const char* link = clock == CLOCK_REALTIME ? std::getenv("CLOCK_SHIFT") : nullptr;
    std::array<char, 32> shift{};
    if (link && readlink(link, shift.data(), shift.size() - 1) > 0)
        now->tv_sec += std::strtoll(shift.data(), nullptr, 10);
    return 0;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
